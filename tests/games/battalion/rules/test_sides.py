"""What a player may do for which side, conceding, a result from paper, and namesakes."""

import pytest

from service.games.battalion.rules.endings import BattleConceded, BattleEnding
from service.games.battalion.rules.orders import CompanyCommitted
from service.games.battalion.rules.places import PlatoonEnd
from service.games.battalion.rules.slips import BattleReported, ReportedPlatoon
from service.games.battalion.rules.turns import BattleTimeCalled
from tests.games.battalion.rules.battles import (
    CLOSE,
    LEFT,
    MAIN,
    NEXT_TURN,
    START,
    as_player,
    company,
    destroyed,
    given,
    muster,
    opening,
    orders,
    void,
)
from tests.support.day import refused

LOST_ON_PAPER = (ReportedPlatoon("red-spare", "a", PlatoonEnd.DESTROYED),)


@pytest.mark.parametrize(
    ("before", "event"),
    [
        ([], company("red-left")),
        ([muster(), CLOSE], orders("red", LEFT)),
        ([opening(), NEXT_TURN], CompanyCommitted("red-spare", MAIN)),
        (opening(), BattleConceded("red")),
    ],
)
def test_a_player_speaks_only_for_their_own_side(before, event):
    battle = given(before)
    with refused("other_side", "your own side, Blue"):
        battle.post(event, by=as_player("di"))
    battle.post(event, by=as_player("ada"))


def test_any_player_records_what_happens_at_the_tables():
    battle = given(muster())
    battle.post(CLOSE, orders("blue"), by=as_player("fin"))
    battle.post(orders("red"), START, destroyed("blue-main", "a"), BattleTimeCalled(), by=as_player("cy"))
    battle.then(winner="blue")


def test_only_the_commander_in_chief_concedes():
    with refused("commander_needed", "Ask Ada"):
        given(opening()).post(BattleConceded("red"), by=as_player("bo"))


@pytest.mark.parametrize(
    ("before", "next_step"),
    [([], company("red-main")), (muster(), CLOSE), ([muster(), CLOSE], orders("red")), (opening(), NEXT_TURN)],
)
def test_a_side_concedes_at_any_time_and_nothing_follows(before, next_step):
    battle = given(before).when(BattleConceded("blue")).then(winner="red", ending="concession", status="finished")
    assert "Blue conceded" in battle.when(next_step).then_refused("play_ended")
    battle.when(BattleConceded("red")).then_refused("play_ended")


def test_a_result_from_paper_needs_no_other_entry():
    battle = given()
    battle.post(BattleReported("blue"), by=as_player("cy"))
    battle.then(winner="blue", source="slip", status="finished", ending=None)
    assert battle.day.rows()["eve"].wins == 1


def test_it_says_where_platoons_ended_and_outlasts_a_correction_of_the_muster():
    battle = given(muster()).when(BattleReported("blue", platoons=LOST_ON_PAPER))
    assert [each.reported for each in battle.company("red-spare").platoons] == ["destroyed", None, None]
    battle.when(void(battle.seqs[4])).then(winner="blue", ignored=())


@pytest.mark.parametrize(
    ("before", "report", "code"),
    [
        ([], BattleReported(None), "no_draws"),
        ([], BattleReported("green"), "unknown_side"),
        ([], BattleReported("red", platoons=LOST_ON_PAPER), "unknown_company"),
        (BattleReported("red"), BattleReported("blue"), "slip_exists"),
        (opening(), BattleReported("red", BattleEnding.TIME), "wrong_ending"),
        (opening(), BattleReported("blue", BattleEnding.OBJECTIVES), "wrong_ending"),
        (opening(), BattleReported("blue", BattleEnding.HELD_OUT, 8), "wrong_ending"),
        ([], BattleReported("red", BattleEnding.OBJECTIVES, 1), "wrong_ending"),
    ],
)
def test_a_result_that_cannot_be(before, report, code):
    given(before).when(report).then_refused(code)


@pytest.mark.parametrize(
    ("winner", "ending", "turn"),
    [("blue", BattleEnding.HELD_OUT, 9), ("blue", BattleEnding.TIME, 1), ("red", BattleEnding.OBJECTIVES, 2)],
)
def test_the_earliest_turn_of_an_ending(winner, ending, turn):
    given(opening()).when(BattleReported(winner, ending, turn)).then(winner=winner, source="slip")


def test_namesakes_are_told_apart():
    names = {"name": "Guards", "platoon_names": ("Rifles", "rifles", "Füsiliere")}
    battle = given(opening(red_main=names, blue_main=names, blue_left={"name": "Guards (2)"}))
    labels = [battle.company(each).label for each in ("red-main", "blue-main", "blue-left")]
    assert labels == ["Guards", "Guards (2)", "Guards (2) (2)"]
    assert [each.label for each in battle.company("blue-main").platoons] == ["Rifles", "rifles (2)", "Füsiliere"]
    assert "Guards (2)'s rifles (2) platoon" in battle.when(destroyed("blue-main", "bb")).refusal.detail
