"""Companies that fall below half strength or are wiped out, and what else a battle notes."""

from dataclasses import replace

import pytest

from service.games.battalion.rules.arrivals import PlatoonLeftReserve
from service.games.battalion.rules.breakouts import PlatoonBrokeOut
from service.games.battalion.rules.defence import BattleRollOffWon
from service.games.battalion.rules.losses import CompanyBroke
from service.games.battalion.rules.orders import CompanyCommitted
from tests.games.battalion.rules.battles import (
    CLOSE,
    HAND_OVER,
    INFANTRY,
    LEFT,
    MAIN,
    NEXT_TURN,
    company,
    destroyed,
    given,
    muster,
    opening,
    rolls,
    void,
)

COMMIT = CompanyCommitted("red-spare", MAIN)


def test_a_company_that_falls_below_half_strength_is_noted_once():
    battle = given(opening(red_main={"platoons": tuple("abcd")}), destroyed("red-main", "ab"))
    assert battle.notes == []
    battle.when(destroyed("red-main", "c"), NEXT_TURN)
    assert [note.detail for note in battle.view.notes] == ["red-main fell below half strength in turn 1."]


def test_a_breakout_can_leave_a_company_below_half_strength():
    battle = given(opening(red_left={"platoons": tuple("abcd")}), destroyed("red-left", "ab"))
    assert battle.when(PlatoonBrokeOut("red-left", "c")).notes == ["below_half_strength"]


def test_a_company_that_is_wiped_out_is_broken_and_its_commanders_check_is_due():
    battle = given(opening()).when(destroyed("blue-main", "abc"), NEXT_TURN).then(winner=None)
    wiped_out = battle.company("blue-main")
    assert (wiped_out.broke_in_turn, wiped_out.commander_check_due) == (1, True)
    assert battle.view.scores["blue"].companies_broken == 1
    assert battle.notes == ["below_half_strength", "commander_check_due"]
    assert battle.teams("blue-main") == {"Company Command": "routed main", "2I/C": "routed main"}


@pytest.mark.parametrize(("passed", "winner"), [(True, None), (False, "red")])
def test_the_check_is_recorded_as_a_break_and_only_once(passed, winner):
    battle = given(opening(), destroyed("blue-main", "abc"), NEXT_TURN)
    battle.when(CompanyBroke("blue-main", passed)).then(winner=winner)
    assert (battle.notes, battle.company("blue-main").broke_in_turn) == (["below_half_strength"], 1)
    battle.when(CompanyBroke("blue-main", True)).then_refused("play_ended" if winner else "already_broken")


def test_a_company_with_a_platoon_in_reserve_is_not_wiped_out_until_that_is_lost():
    battle = given(opening(blue_main={"reserves": ("c",)}), destroyed("blue-main", "ab"))
    assert battle.company("blue-main").broke_in_turn is None
    battle.when(HAND_OVER, PlatoonLeftReserve("blue-main", "c"), destroyed("blue-main", "c"))
    assert battle.company("blue-main").commander_check_due


def test_voiding_the_last_loss_takes_back_the_break():
    battle = given(opening(), destroyed("blue-main", "abc"))
    assert battle.when(void(battle.seqs[-1])).notes == ["below_half_strength"]
    assert battle.view.scores["blue"].companies_broken == 0


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ({"red_spare": {"table": MAIN}}, ["Red attacks with 3 companies on the main table"]),
        ({"red_spare": {"table": LEFT, "points": 600}}, ["Red attacks with 2 companies on the left flank"]),
        ({"blue_spare": {"table": MAIN}}, []),
    ],
)
def test_attackers_beyond_the_scenarios_numbers_are_noted(extra, words):
    notes = given(muster(**extra)).when(CLOSE).then().view.notes
    assert [(note.code, note.detail.split(",")[0]) for note in notes] == [("extra_companies", each) for each in words]


def test_extra_attackers_are_known_only_after_a_roll_off():
    battle = given([replace(each, arm=INFANTRY) for each in muster(blue_spare={"table": LEFT})], CLOSE)
    assert battle.notes == []
    assert battle.when(BattleRollOffWon("red")).notes == ["extra_companies"]


@pytest.mark.parametrize(
    ("before", "notes"),
    [
        ([destroyed("blue-main", "a"), NEXT_TURN], []),
        ([NEXT_TURN, CompanyCommitted("red-late", LEFT), rolls("red-late", "6", "a")], []),
        ([NEXT_TURN, destroyed("blue-main", "a")], ["late_commitment"]),
        ([NEXT_TURN, PlatoonBrokeOut("red-left", "a")], ["late_commitment"]),
    ],
)
def test_a_company_committed_after_fighting_or_movement_is_noted(before, notes):
    assert given(company("red-late"), opening(), before).when(COMMIT).notes == notes


def test_the_defender_commits_at_the_start_of_their_own_half():
    battle = given(opening(), NEXT_TURN, destroyed("blue-main", "a"), HAND_OVER)
    assert battle.when(CompanyCommitted("blue-spare", MAIN)).notes == []
