import pytest

from service.domain.finalizing import TournamentFinalized, TournamentReopened
from service.domain.players import PlayerRegistered
from service.games.odyssey.presenters.bracket import bracket_sheet
from service.games.odyssey.rules.settings import SettingsChoice
from service.games.odyssey.rules.tournament.cancelling import RoundCancelled
from service.games.odyssey.rules.tournament.creating import SettingsChanged
from service.games.odyssey.rules.tournament.entrants import Bar
from service.games.odyssey.rules.tournament.penalties import PlayerBarred
from service.games.odyssey.rules.tournament.players import PlayerDropped, PlayerRejoined
from service.projections.views import match_view
from tests.support.armies import ruling, slip, void
from tests.support.day import Day, refused

FINALIZE = TournamentFinalized()


def after_swiss(players=10, cut_size=8):
    """One Swiss round leaves p1 first, p2 second, and so on."""
    day, half = Day(players, swiss_rounds=1, cut_size=cut_size), players // 2
    day.pair(*(f"p{n} p{n + half}" for n in range(1, half + 1)))
    for n in range(1, half + 1):
        day.beats(f"p{n}", (4, 200 - n), (1, 100 - n))
    return day


def bouts(round_):
    return [" ".join(pairing.players) for pairing in round_.matches] + list(round_.byes)


def play(day, winners):
    round_ = day.pair()
    day.slips = {winner: day.beats(winner) for winner in winners.split()}
    return bouts(round_)


def test_the_bracket_is_seeded_once_and_ranks_by_how_late_each_lost():
    day = after_swiss()
    swiss = day.totals()
    assert play(day, "p8 p4 p2 p6") == ["p1 p8", "p4 p5", "p2 p7", "p3 p6"]
    assert play(day, "p8 p2") == ["p4 p8", "p2 p6"]
    assert play(day, "p8") == ["p2 p8"]
    assert " ".join(day.rows()) == "p8 p2 p4 p6 p1 p3 p5 p7 p9 p10"
    assert [row.separated_by for row in day.rows().values()][:4] == ["cut", "cut", "seed", "cut"]
    assert (day.totals(), bracket_sheet(day.state).champion) == (swiss, "P8")
    with refused("no_more_rounds"):
        day.pair()


def test_who_drops_or_is_barred_before_the_cut_is_replaced_by_the_next():
    day = after_swiss(cut_size=4)
    day.post(PlayerDropped("p1"), PlayerBarred("p3", Bar.CUT))
    assert bouts(day.pair()) == ["p2 p6", "p4 p5"]
    assert list(day.rows())[4:6] == ["p1", "p3"]


def test_a_short_field_leaves_empty_slots_which_are_not_byes():
    day = after_swiss(players=6)
    assert bouts(day.pair()) == ["p4 p5", "p3 p6", "p1", "p2"]
    assert (day.totals()["p1"], day.rows()["p1"].byes) == ((1, 4, 199), 0)


def test_a_drop_from_an_open_cut_match_is_a_walkover_until_a_real_result_comes():
    day = after_swiss(cut_size=2)
    day.pair()
    day.post(PlayerDropped("p1"), PlayerRejoined("p1"))
    view = match_view(day.state, "r2-t1")
    assert (view.winner, view.source) == ("p2", "walkover")
    day.beats("p1")
    assert match_view(day.state, "r2-t1").winner == "p1"


def test_a_winner_who_drops_between_rounds_gives_a_walkover_and_keeps_the_place_reached():
    day = after_swiss(cut_size=4)
    play(day, "p4 p2")
    day.post(PlayerDropped("p4"))
    assert bouts(day.pair()) == ["p2"]
    assert list(day.rows())[:4] == ["p2", "p4", "p1", "p3"]


def test_a_second_drop_does_not_undo_the_walkover_that_the_first_gave():
    day = after_swiss(cut_size=4)
    play(day, "p2")
    day.post(PlayerDropped("p1"))
    day.pair()
    day.post(PlayerDropped("p4"), FINALIZE)
    assert list(day.rows())[:3] == ["p2", "p4", "p1"]


def test_a_double_loss_leaves_an_empty_slot():
    day = after_swiss(cut_size=4)
    play(day, "p3")
    day.post(ruling(None, p1=(0, 0), p4=(0, 0)), match="r2-t1")
    assert bouts(day.pair()) == ["p3"]


def test_the_cut_is_not_paired_by_hand_nor_resized_once_begun():
    day = after_swiss(cut_size=4)
    with refused("bracket_fixed"):
        day.pair("p1 p2", "p3 p4")
    day.pair("p4 p1", "p2 p3")
    with refused("cut_begun"):
        day.post(SettingsChanged(SettingsChoice(cut_size=8)))


class TestALateCorrection:
    @pytest.fixture
    def day(self):
        day = after_swiss(cut_size=4)
        play(day, "p1 p2")
        wrong = day.slips["p1"]
        play(day, "p1")
        day.post(ruling("p1", p1=(4, 1), p2=(0, 0)), match="r3-t1")  # too early to be about the bracket
        day.post(void(wrong), slip("p4", p1=(0, 0), p4=(4, 99)), match="r2-t1")
        with refused("bracket_contradicted", "rule on table 1 of the final"):
            day.post(FINALIZE)
        return day

    def test_is_settled_by_cancelling_the_later_round(self, day):
        day.post(RoundCancelled(3))
        assert play(day, "p4") == ["p2 p4"]
        day.post(FINALIZE)
        assert next(iter(day.rows())) == "p4"

    def test_or_by_a_ruling_that_lets_the_bracket_stand(self, day):
        assert list(day.rows())[:3] == ["p2", "p4", "p1"]  # by when each first lost
        day.post(ruling("p1", p1=(4, 99), p2=(0, 0)), match="r3-t1")
        day.post(FINALIZE)
        assert list(day.rows())[:4] == ["p1", "p2", "p3", "p4"]


def test_finalizing_waits_for_results_closes_the_log_and_is_numbered():
    day = Day(2, "competition")
    day.pair("p1 p2")
    with refused("results_open", "table 1 has no result"):
        day.post(FINALIZE)
    result = day.beats("p1")
    [seq] = day.post(FINALIZE)
    for event, match in (
        (PlayerRegistered("p3", "P3"), None),
        (void(result), "r1-t1"),
        (void(seq), None),
        (FINALIZE, None),
    ):
        with refused("tournament_final"):
            day.post(event, match=match)
    [reopening] = day.post(TournamentReopened())
    for event, code in (
        (void(seq), "not_voidable"),
        (void(reopening), "not_voidable"),
        (TournamentReopened(), "not_final"),
    ):
        with refused(code):
            day.post(event)
    assert day.state.standings().revision is None
    day.post(FINALIZE)
    assert (day.state.standings().final, day.state.standings().revision) == (True, 2)
