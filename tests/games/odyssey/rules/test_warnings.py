from datetime import UTC, datetime

import pytest

from service.domain.finalizing import TournamentFinalized
from service.games.odyssey.presenters.bracket import bracket_sheet
from service.games.odyssey.rules.settings import HalfPv, RankBy, SettingsChoice
from service.games.odyssey.rules.tournament.creating import SettingsChanged
from service.games.odyssey.rules.tournament.entrants import Bar, Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued, PlayerBarred
from service.games.odyssey.rules.tournament.players import PlayerDropped
from tests.games.odyssey.rules.test_cut import after_swiss, play
from tests.support.armies import ruling, slip, void
from tests.support.day import Day
from tests.support.steps import last_step


def warnings(day):
    """Without their remedies."""
    found = day.state.ruleset.warnings(day.tournament, day.state.results())
    return [warning.split(". ")[0].removesuffix(".") for warning in found]


@pytest.fixture
def won():
    day = after_swiss(cut_size=4)
    play(day, "p1 p2")
    play(day, "p1")
    return day


def test_a_day_that_went_to_plan_has_none(won):
    assert (warnings(won), bracket_sheet(won.state).champion) == ([], "P1")


@pytest.mark.parametrize(
    ("event", "setback"),
    [
        (PenaltyIssued("p1", Offence.MISCONDUCT), "disqualified"),
        (PlayerBarred("p1", Bar.PODIUM), "barred from the top three"),
    ],
)
def test_the_champion_is_whoever_ranks_first(won, event, setback):
    won.post(event)
    sheet, remark = bracket_sheet(won.state), f"P1 won the final but is {setback}, so P2 ranks first"
    assert (won.rows()["p2"].rank, sheet.champion, sheet.remark, warnings(won)) == (1, "P2", f"{remark}.", [remark])


def test_there_is_no_champion_while_an_earlier_round_contradicts_the_final(won):
    won.post(
        void(min(won.state.match_stream("r2-t1").timeline.entries)), slip("p4", p1=(0, 0), p4=(4, 99)), match="r2-t1"
    )
    assert warnings(won)[0] == "The final is paired with P1 going through, but the semi-finals would now send P4"
    assert bracket_sheet(won.state).champion == ""
    won.post(ruling("p1", p1=(4, 99), p2=(0, 0)), match="r3-t1")
    assert (warnings(won), bracket_sheet(won.state).champion) == ([], "P1")


def test_a_corrected_swiss_result_outdates_the_cut(won):
    won.post(ruling("p9", p4=(0, 0), p9=(4, 200)), match="r1-t4")
    assert warnings(won)[0].endswith("P9 would now qualify in place of P4")


def test_so_does_one_that_only_changes_the_seeds(won):
    won.post(ruling("p2", p2=(4, 250), p7=(1, 98)), match="r1-t2")
    assert warnings(won) == [
        "The cut no longer matches the Swiss results: P2 would now be seed 1 and P1 would now be seed 2"
    ]


def test_a_drop_before_or_in_the_cut_does_not_but_a_bar_does():
    day = after_swiss(cut_size=4)
    day.post(PlayerDropped("p1"))
    day.pair()
    day.post(PlayerDropped("p2"))
    assert warnings(day) == []
    day.post(PlayerBarred("p3", Bar.CUT))
    assert warnings(day) == ["P3 is barred from the cut, but has a place in it"]


@pytest.mark.parametrize(
    ("players", "settings", "expected"),
    [
        (17, {"swiss_rounds": 4, "cut_size": 64}, ["The cut is a top 64, but only 17 players can enter it"]),
        (8, {"swiss_rounds": 7, "cut_size": 8}, []),
        (0, {"swiss_rounds": 3, "cut_size": 8}, []),
        (8, {"cut_size": 4}, ["The top 4 will not begin until you set a number of Swiss rounds"]),
        (4, {"swiss_rounds": 4}, ["4 Swiss rounds are planned, but 4 players have all met after 3"]),
        (5, {"swiss_rounds": 5}, []),
    ],
)
def test_a_length_that_does_not_suit_the_field(players, settings, expected):
    assert warnings(Day(players, **settings)) == expected


def test_finalizing_says_what_is_left_unplayed(won):
    early = Day(4, swiss_rounds=2, cut_size=4)
    early.play("p1 p2", "p3 p4")
    for day in (early, won):
        day.post(TournamentFinalized())
    assert last_step(early).endswith("That leaves round 2, the semi-finals and the final unplayed.")
    assert last_step(won) == "The standings are final, revision 1."


def test_a_penalty_says_what_it_decides():
    day = Day("ada bo cy")
    day.play("ada bo", byes="cy")
    day.play("bo cy", byes="ada")
    day.post(PenaltyIssued("bo", Offence.GAME_LOSS, "r1-t1"), PenaltyIssued("ada", Offence.TAMPERING))
    assert last_step(day) == (
        "Ada is disqualified for tampering. Round 1, table 1 is lost by both players. "
        "Their bye in round 2 becomes a loss."
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({}, "The settings stay as they were."),
        ({"swiss_rounds": 4}, "The number of Swiss rounds changes from 3 (by the level) to 4."),
        ({"cut_size": 2}, "The cut changes from none (by the level) to a top 2."),
        ({"half_pv": HalfPv.UP}, "Half of an odd PV changes from exact to rounded up."),
        ({"starts_at": datetime(2026, 3, 4, 9, tzinfo=UTC)}, "The start changes from none to 4 March 2026, 09:00 UTC."),
    ],
)
def test_a_change_of_settings_says_only_what_differs(change, words):
    day, as_it_is = Day(8, "competition"), {"ranking": tuple(RankBy), "half_pv": HalfPv.EXACT, "private": False}
    day.post(SettingsChanged(SettingsChoice(**as_it_is | change)))
    assert last_step(day) == words
