from random import Random

import networkx
import pytest

from service.domain.players import ClubChanged
from service.games.odyssey.rules.tournament.adjustments import PlayersSwapped
from service.games.odyssey.rules.tournament.fresh_tables import freshest_tables
from service.games.odyssey.rules.tournament.players import PlayerDropped, TableReserved
from tests.support.day import Day


def in_clubs(clubs, **settings):
    day = Day(len(clubs), **settings)
    day.post([ClubChanged(f"p{number}", club) for number, club in enumerate(clubs, 1)])
    return day


def whys(round_):
    return sorted(pairing.why for pairing in round_.matches)


def tables(round_):
    return {" ".join(pairing.players): pairing.table for pairing in round_.matches}


@pytest.mark.parametrize("seed", range(8))
def test_a_club_is_one_club_however_it_is_typed(seed):
    day = in_clubs(["Café  Nord", "CAFE NORD", "cafe\u0301 nord", None, None, None], clubs_apart=1, seed=seed)
    assert all(len({"p1", "p2", "p3"} & {*pairing.players}) == 1 for pairing in day.pair().matches)


def test_clubs_change_no_pairing_without_the_setting():
    assert in_clubs("NNNNSSSS").pair() == Day(8).pair() != in_clubs("NNNNSSSS", clubs_apart=1).pair()


def test_unavoidable_clubmates_say_so():
    assert whys(in_clubs("NNNS", clubs_apart=1).pair()) == ["Drawn by lot", "Drawn by lot; unavoidable clubmates"]


@pytest.mark.parametrize(("rounds", "remark"), [(1, ""), (2, "; unavoidable clubmates")])
def test_wins_come_before_clubs_which_count_for_so_many_rounds(rounds, remark):
    day = in_clubs("NSNS", clubs_apart=rounds)
    day.play("p1 p2", "p3 p4")
    assert whys(day.pair()) == [f"Level on 0 wins{remark}", f"Level on 1 win{remark}"]


def test_clubmates_who_meet_to_spare_a_later_rematch_say_so():
    day = in_clubs("NSNWSW", clubs_apart=5, swiss_rounds=5)
    day.play("p1 p2", "p3 p4", "p5 p6")
    day.play("p2 p3", "p4 p5", "p6 p1")  # p1 p4, p2 p5, p3 p6 would leave two groups of three
    day.post(ClubChanged("p2", "S"), ClubChanged("p4", "S"), ClubChanged("p6", "S"), ClubChanged("p5", "N"))
    assert sum(why.endswith("clubmates, for the sake of later rounds") for why in whys(day.pair())) == 2


def most_fresh(had, tables):
    graph = networkx.Graph((str(pair), table) for pair, theirs in enumerate(had) for table in {*tables} - theirs)
    return len(networkx.max_weight_matching(graph))


def test_as_many_tables_are_fresh_as_networkx_finds_with_the_fewest_spare_ones():
    dice = Random(1)
    for _ in range(400):
        pairs, density = dice.randint(1, 9), dice.random()
        hall = list(range(1, pairs + dice.randint(1, 4)))
        had = [{table for table in hall if dice.random() < density} for _ in range(pairs)]
        usual, spare = hall[:pairs], hall[pairs:]
        given = freshest_tables(had, usual, spare)
        assert len({*given} & {*hall}) == pairs
        assert sum(table not in theirs for table, theirs in zip(given, had, strict=True)) == most_fresh(had, hall)
        assert len({*given} & {*spare}) == most_fresh(had, hall) - most_fresh(had, usual)


def after_one_round(**settings):
    day = Day(8, **settings)
    day.play("p1 p2", "p3 p4", "p5 p6", "p7 p8")
    return day


def test_everybody_moves_to_a_fresh_table_and_keeps_their_opponent():
    fresh, plain = after_one_round(fresh_tables=True), after_one_round()
    first, second = fresh.tournament.rounds[0], fresh.pair()
    assert tables(second).keys() == tables(plain.pair()).keys()
    assert sorted(tables(second).values()) == [1, 2, 3, 4]
    assert all(first.pairing_of(player).table != second.pairing_of(player).table for player in second.players)


def test_a_reserved_table_comes_before_a_fresh_one():
    day = after_one_round(fresh_tables=True)
    day.post(TableReserved("p1", 1))
    assert tables(day.pair("p1 p3", "p2 p4", "p5 p7", "p6 p8"))["p1 p3"] == 1


def test_no_table_is_invented_and_the_pairing_says_when_none_is_fresh():
    day = Day(4, fresh_tables=True)
    day.play("p1 p2", "p3 p4")
    round_ = day.pair()
    assert sorted(tables(round_).values()) == [1, 2]
    assert all(why.endswith("; no fresh table is left") for why in whys(round_))


def test_a_table_emptied_by_drops_is_used_where_it_is_the_only_fresh_one():
    day = after_one_round(fresh_tables=True)
    day.post([PlayerDropped(f"p{number}") for number in range(5, 9)])
    assert tables(day.pair("p1 p3", "p2 p4")) == {"p1 p3": 3, "p2 p4": 4}


def test_a_swap_does_not_count_the_tables_that_it_withdraws():
    day = Day(4, fresh_tables=True)
    day.pair("p1 p2", "p3 p4")
    day.post(PlayersSwapped(players=("p2", "p3")))
    assert whys(day.tournament.latest_round) == ["Swapped by the organiser"] * 2
