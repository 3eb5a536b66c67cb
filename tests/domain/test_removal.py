from contextlib import suppress
from random import Random

import pytest

from service.domain.players import PlayerRegistered, PlayerRemoved
from service.domain.refusals import Refusal
from service.domain.series.events import MatchCancelled
from service.games.odyssey.rules.tournament.adjustments import LateArrivalSeated, PlayersSwapped
from service.games.odyssey.rules.tournament.cancelling import RoundCancelled
from service.games.odyssey.rules.tournament.entrants import Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued
from service.games.odyssey.rules.tournament.players import PlayerDropped, TableReserved
from tests.games.microcosmic.rules.games import arranged, club
from tests.support.armies import ADA, FORCES, slip, void
from tests.support.day import Day, deploy, refused, replay
from tests.support.steps import last_step


@pytest.fixture
def day():
    day = Day(9, "tournament")
    day.pair("p1 p2", "p3 p4", "p5 p6", "p7 p8", byes="p9")
    return day


def finish_the_round(day):
    for pairing in day.tournament.latest_round.matches:
        if pairing.id not in day.state.results():
            day.beats(pairing.players[0])


def test_their_bye_goes_with_them_and_the_day_is_planned_for_the_rest(day):
    day.post(PlayerRemoved("p9"))
    assert ("p9" in day.rows(), day.tournament.latest_round.byes, day.tournament.plan.swiss_rounds) == (False, (), 3)
    assert last_step(day) == (
        "P9 is removed. Their bye in round 1 goes with them. There will be 3 Swiss rounds, in place of 4 Swiss rounds."
    )


def test_their_table_becomes_the_opponents_bye(day):
    day.post(PlayerRemoved("p2"))
    assert (day.tournament.latest_round.byes, day.totals()["p1"]) == (("p9", "p1"), (1, 2, 125))
    assert "Round 1, table 1 becomes a bye for P1." in last_step(day)
    with refused("match_withdrawn"):
        day.post(slip("p1", p1=(4, 99), p2=(0, 0)), match="r1-t1")


def test_a_table_of_two_mistakes_leaves_no_bye(day):
    day.post(PlayerRemoved("p1"), PlayerRemoved("p2"))
    assert day.tournament.latest_round.byes == ("p9",)


def test_a_match_with_entries_keeps_them_in_until_its_round_is_cancelled(day):
    day.beats("p1")
    with refused("has_played", "Round 1, table 1 has entries, so P2 cannot be removed"):
        day.post(PlayerRemoved("p2"))
    day.post(RoundCancelled(1), PlayerRemoved("p2"))
    assert len(day.pair().players) == 8


def test_an_earlier_table_that_only_a_penalty_decided_becomes_a_bye_too(day):
    day.post(PenaltyIssued("p2", Offence.GAME_LOSS, "r1-t1"), PlayerDropped("p2"))
    for winner in ("p3", "p5", "p7"):
        day.beats(winner)
    day.pair()
    [removal] = day.post(PlayerRemoved("p2"))
    assert (day.rows()["p1"].byes, day.tournament.plan.swiss_rounds) == (1, 4)
    day.post(void(removal))
    assert (day.rows()["p1"].byes, day.rows()["p2"].losses) == (0, 1)


def test_a_latecomer_makes_up_the_field_until_round_2_is_paired(day):
    day.post(PlayerRemoved("p9"), PlayerRegistered("late", "Late"))
    assert day.tournament.plan.swiss_rounds == 4
    day.post(PlayerRemoved("late"))
    finish_the_round(day)
    day.pair()
    day.post(PlayerRegistered("later", "Later"))
    assert day.tournament.plan.swiss_rounds == 3


def test_in_the_cut_the_opponent_walks_over():
    day = Day(2, swiss_rounds=1, cut_size=4)
    day.play("p1 p2")
    day.post(PlayerRegistered("late", "Late"))
    day.pair()
    day.post(PlayerRemoved("late"))
    assert [pairing.players for pairing in day.pair().matches] == [("p1", "p2")]


def test_their_table_is_free_to_reserve_but_their_id_is_not_free(day):
    day.post(TableReserved("p9", 7), PlayerRemoved("p9"), TableReserved("p1", 7))
    with refused("id_taken", "P9, who was removed"):
        day.post(PlayerRegistered("p9", "P9"))
    with refused("unknown_player", "P9 was removed"):
        day.post(PlayerDropped("p9"))


class TestTakingItBack:
    def test_restores_the_table_and_the_length(self, day):
        before = day.tournament.latest_round, day.tournament.plan, day.totals()
        day.post(void(*day.post(PlayerRemoved("p2"))))
        assert (day.tournament.latest_round, day.tournament.plan, day.totals()) == before
        day.beats("p2")

    def test_is_refused_once_the_opponent_has_another_table(self, day):
        removal, _ = day.post(PlayerRemoved("p2"), PlayerRegistered("late", "Late"))
        day.post(LateArrivalSeated(player="late", opponent="p1"))
        with refused("paired_since", "P1 against Late"):
            day.post(void(removal))

    @pytest.mark.parametrize("player", ["p2", "p9"])
    def test_is_refused_once_the_next_round_rests_on_it(self, day, player):
        [removal] = day.post(PlayerRemoved(player))
        finish_the_round(day)
        day.pair()
        with refused("paired_since", "Round 2"):
            day.post(void(removal))

    def test_is_final_once_they_have_played(self, day):
        [undoing] = day.post(void(*day.post(PlayerRemoved("p2"))))
        day.beats("p2")
        with refused("has_played"):
            day.post(void(undoing))

    def test_is_final_once_they_have_been_paired_again(self, day):
        [undoing] = day.post(void(*day.post(PlayerRemoved("p9"))))
        finish_the_round(day)
        day.pair()
        with refused("paired_since"):
            day.post(void(undoing))


def test_in_a_series_only_somebody_in_no_game_is_removed():
    log = club()
    log.post(arranged(), PlayerRemoved("cy"))
    with refused("in_a_match", "Bo is in game 1"):
        log.post(PlayerRemoved("bo"))
    cancelling, _ = log.post(MatchCancelled("g1"), PlayerRemoved("bo"))
    assert list(log.rows()) == ["ada", "di"]
    log.post(void(cancelling))
    assert list(log.rows()) == ["ada", "bo", "di"]


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_removals_and_corrections_loses_a_round_or_a_result(seed):
    dice, day, voidable = Random(seed), Day(7, swiss_rounds=2, cut_size=8), []
    ids = [f"p{number}" for number in range(1, 12)]
    moves = [
        day.pair,
        day.pair,
        lambda: finish_the_round(day),
        lambda: day.post(PlayerRegistered(dice.choice(ids), "Dave")),
        lambda: day.post(LateArrivalSeated(player=dice.choice(ids))),
        lambda: day.post(PlayersSwapped(players=tuple(dice.sample(ids, 2)))),
        lambda: voidable.extend(day.post(PlayerRemoved(dice.choice(ids)))),
        lambda: voidable and voidable.extend(day.post(void(dice.choice(voidable)))),
    ]
    for _ in range(50):
        with suppress(Refusal):
            dice.choice(moves)()
        tournament = day.tournament
        seated = [player for round_ in tournament.rounds for player in round_.players]
        assert set(seated) <= set(day.rows()) == set(tournament.players)
        assert not any(tournament.fixtures[match].withdrawn for match in day.state.results())
    assert replay(day.stored_entries).standings() == day.state.standings()


def test_a_voided_slip_keeps_nobody_in_but_half_a_deployment_does():
    day = Day("ada bo cy di", forces=FORCES)
    day.pair("ada bo", "cy di", scenario="bunkers")
    day.post(void(day.beats("cy")), match="r1-t2")
    day.post(PlayerRemoved("di"))
    assert day.tournament.latest_round.byes == ("cy",)

    day.post(deploy("ada", ADA), match="r1-t1")
    with refused("has_played"):
        day.post(PlayerRemoved("bo"))


def test_two_who_have_a_bye_can_play_each_other(day):
    day.post(PlayerRemoved("p2"))
    with refused("already_seated"):
        day.post(LateArrivalSeated(player="p1"))
    day.post(LateArrivalSeated(player="p1", opponent="p9"))
    round_ = day.tournament.latest_round
    assert (round_.byes, round_.pairing_of("p1").players) == ((), ("p9", "p1"))
