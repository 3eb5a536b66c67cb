"""The Company Command, the 2I/C and the other independent teams."""

import pytest

from service.domain.fields import Malformed
from service.games.battalion.rules.breakouts import PlatoonBrokeOut
from service.games.battalion.rules.entering import PlatoonEntryChecked, TeamArrived
from service.games.battalion.rules.forces import COMMAND, SECOND
from service.games.battalion.rules.losses import CompanyBroke, TeamDestroyed
from service.games.battalion.rules.muster import MusteredTeam
from service.games.battalion.rules.turns import BattleTurnStarted
from tests.games.battalion.rules.battles import (
    HAND_OVER,
    LEFT,
    MAIN,
    NEXT_TURN,
    company,
    destroyed,
    given,
    opening,
    rolls,
)

OBSERVER = {"teams": (MusteredTeam("eyes", "Observer"),)}
WITH_AIR = opening(red_left={"air_support": 3, **OBSERVER}, red_main={"air_support": 1})


def out(platoon, *teams):
    return PlatoonBrokeOut("red-left", platoon, teams)


def enters(platoon, host=None):
    return PlatoonEntryChecked("red-left", platoon, True, host)


def air(battle):
    return battle.then().view.deployments["red"].air_support


def test_the_second_in_command_leads_a_breakout_and_the_company_keeps_its_flank_and_its_air():
    battle = given(WITH_AIR, out("a"), out("b", SECOND), NEXT_TURN, enters("a", "red-main")).when(enters("b"))
    assert list(battle.teams("red-left").values()) == ["on_table left", "on_table main", "on_table left"]
    assert (battle.company("red-left").table, battle.company("red-left").platoons[0].host) == (LEFT, None)
    assert (air(battle), battle.notes) == ({"main": "red-main", "left": "red-left"}, [])


def test_the_company_command_takes_the_air_support_with_it():
    battle = given(WITH_AIR, out("a", COMMAND, "eyes"), NEXT_TURN)
    assert air(battle) == {"main": "red-main", "left": "red-left"}
    assert air(battle.when(enters("a"))) == {"main": "red-left"}
    assert list(battle.teams("red-left").values()) == ["on_table main", "on_table left", "on_table main"]


def test_an_entry_with_no_host_and_no_team_is_taken_to_bring_the_second_in_command():
    battle = given(WITH_AIR, out("a"), NEXT_TURN).when(enters("a"))
    assert (battle.teams("red-left")["2I/C"], battle.notes) == ("on_table main", ["command_assumed"])
    assert (battle.company("red-left").table, air(battle)["left"]) == (LEFT, "red-left")


def test_a_company_that_has_lost_its_flank_platoons_is_on_the_main_table():
    battle = given(WITH_AIR, out("a", SECOND), NEXT_TURN, enters("a")).when(destroyed("red-left", "bc"))
    assert (battle.company("red-left").table, air(battle)) == (MAIN, {"main": "red-left"})


def test_the_command_arrives_with_the_first_platoon_and_the_second_in_command_with_the_next():
    battle = given(opening(red=LEFT, red_spare=OBSERVER), rolls("red-spare", "1"), NEXT_TURN)
    assert set(battle.teams("red-spare").values()) == {"reinforcing left"}
    battle.when(rolls("red-spare", "51", "c"))
    assert list(battle.teams("red-spare").values()) == ["on_table left", "reinforcing left", "on_table left"]
    assert set(battle.when(NEXT_TURN, rolls("red-spare", "511", "a")).teams("red-spare").values()) == {"on_table left"}


def test_a_lone_platoon_brings_both():
    battle = given(opening(red=LEFT, red_spare={"platoons": ("a",)})).when(rolls("red-spare", "5", "a"))
    assert set(battle.teams("red-spare").values()) == {"on_table left"}


def test_a_second_in_command_shares_the_lot_of_their_kampfgruppe():
    battle = given(opening(red=LEFT, red_spare={"kampfgruppe": "c"}), NEXT_TURN, rolls("red-spare", "55", "ab"))
    assert battle.teams("red-spare")["2I/C"] == "reinforcing left"
    assert battle.when(NEXT_TURN, rolls("red-spare", "511", "c")).teams("red-spare")["2I/C"] == "on_table left"
    assert battle.when(destroyed("red-spare", "c")).teams("red-spare")["2I/C"] == "destroyed left"


def test_teams_fall_back_with_their_company():
    battle = given(opening(), HAND_OVER, BattleTurnStarted(left=2), NEXT_TURN).when(rolls("red-left", "5", "a"))
    assert battle.teams("red-left") == {"Company Command": "on_table main", "2I/C": "falling_back main"}


def test_after_a_flank_is_cleared_they_come_with_the_first_platoon_that_needs_no_host():
    battle = given(opening(), destroyed("blue-left", "abc"), NEXT_TURN, enters("a", "red-main"))
    assert set(battle.teams("red-left").values()) == {"breaking_out main"}
    assert set(battle.when(enters("b")).teams("red-left").values()) == {"on_table main"}


def test_a_team_with_no_platoon_left_to_bring_it_arrives_alone_and_takes_command():
    battle = given(opening(), [out(each) for each in "abc"], NEXT_TURN, [enters(each, "red-main") for each in "abc"])
    arrived = battle.when(TeamArrived("red-left", SECOND)).company("red-left")
    assert (arrived.table, {each.host for each in arrived.platoons}) == (MAIN, {None})


def test_a_destroyed_team_is_no_loss_of_strength_and_the_rest_rout_with_their_company():
    battle = given(WITH_AIR).when(TeamDestroyed("red-left", COMMAND))
    assert (battle.view.scores["red"].platoons_lost, air(battle)["left"]) == (0, "red-left")
    battle.when(out("a", "eyes"), CompanyBroke("red-left", True))
    assert list(battle.teams("red-left").values()) == ["destroyed left", "routed left", "breaking_out main"]


@pytest.mark.parametrize(
    ("before", "event", "code", "saying"),
    [
        ([], out("a", "ghost"), "unknown_team", "Company Command, 2I/C and Observer"),
        ([out("a", COMMAND)], out("b", COMMAND), "team_elsewhere", "Company Command team is breaking out"),
        ([TeamDestroyed("red-left", "eyes")], TeamDestroyed("red-left", "eyes"), "team_elsewhere", "is destroyed"),
        ([out("a", SECOND), NEXT_TURN], enters("a", "red-main"), "own_command", "no host"),
        ([TeamDestroyed("red-left", SECOND), out("a"), NEXT_TURN], enters("a"), "wrong_host", "red-main"),
        ([], TeamArrived("red-left", COMMAND), "team_elsewhere", "on the left flank"),
        ([destroyed("blue-left", "abc"), NEXT_TURN], TeamArrived("red-left", COMMAND), "team_elsewhere", "no platoon"),
    ],
)
def test_refusals(before, event, code, saying):
    assert saying in given(WITH_AIR, before).when(event).then_refused(code)


@pytest.mark.parametrize(
    "changes",
    [
        {"teams": (MusteredTeam(COMMAND, "Another"),)},
        {"teams": OBSERVER["teams"] * 2},
        {"kampfgruppe": "z"},
        {"kampfgruppe": "a", "second_in_command": False},
    ],
)
def test_fields_that_do_not_go_together(changes):
    with pytest.raises(Malformed):
        company("red-main", **changes)
