import pytest

from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited, RollOffWon
from service.games.odyssey.rules.scenarios.capture_the_flag import FlagCaptured
from tests.support.armies import ADA, BO, END_PHASE, TIME, crippled, destroyed, unit
from tests.support.day import Table, given

FLAGS = "capture_the_flag"
TWINS = {"ada": (unit("wren", "BM", 40),), "bo": (unit("pike", "BM", 40),)}


def flags(player, *numbers):
    return [FlagCaptured(player, number) for number in numbers]


def test_four_points_end_the_match_only_in_the_end_phase():
    table = given(FLAGS, flags("ada", 1, 2, 3), END_PHASE, flags("ada", 1)).then(
        status="in_progress", winner=None, turn=2
    )
    table.when(END_PHASE).then(status="finished", source="log", ending="objectives", winner="ada", turn=2)
    table.when(destroyed("wren")).then_refused("play_ended")


def test_complete_destruction_wins_from_behind_with_a_bonus():
    table = given(FLAGS, flags("bo", 1, 2, 3), destroyed(BO)).then(ada=(0, 250), status="in_progress")
    table.when(END_PHASE).then(ada=(1, 250), bo=(3, 50), winner="ada", decided_by="complete_destruction")
    assert table.view.scores["ada"].destruction_bonus == 1


def test_complete_destruction_comes_before_the_losers_fourth_point():
    table = given(FLAGS, flags("bo", 1, 2, 3), END_PHASE, flags("bo", 1), destroyed(BO))
    table.when(END_PHASE).then(ada=(1, 250), bo=(4, 50), winner="ada", ending="complete_destruction")


def test_the_bonus_adds_nothing_at_the_cap():
    table = given(FLAGS, flags("ada", 1, 2, 3), END_PHASE, flags("ada", 1, 2), destroyed(BO), END_PHASE).then(
        ada=(4, 250)
    )
    assert table.view.scores["ada"].destruction_bonus == 0


def test_artillery_does_not_save_its_owner():
    given(FLAGS, destroyed("wren"), ada="wren battery").when(END_PHASE).then(bo=(1, 250), winner="bo")


def test_mutual_destruction_gives_no_bonus():
    table = given(FLAGS, destroyed(f"{ADA} {BO}")).when(END_PHASE)
    table.then(ada=(0, 250), bo=(0, 250), ending="complete_destruction", winner="ada", decided_by="pv_destroyed")


def test_time_may_expire_right_after_an_end_phase():
    given(FLAGS, flags("bo", 2), END_PHASE).when(TIME).then(ending="time", winner="bo", decided_by="objective_points")


def test_pv_destroyed_breaks_a_tie_and_mov_does_not():
    table = given(FLAGS, crippled("ironwood thistle"), destroyed("limpets")).when(TIME)
    table.then(ada=(0, 95), bo=(0, 63), winner="bo", decided_by="pv_destroyed")


def test_then_the_smaller_deployment_artillery_included():
    given(FLAGS).when(TIME).then(winner="ada", decided_by="deployed_pv")
    given(FLAGS, ada="wren battery", bo="pike").when(TIME).then(winner="bo", decided_by="deployed_pv")


def test_then_the_smaller_force():
    given(FLAGS, ada="bastion", bo="reserve").when(TIME).then(winner="bo", decided_by="force_pv")


def test_then_a_roll_off():
    table = given(FLAGS, TIME, ada="wren", bo="pike", forces=TWINS).then(
        status="awaiting_roll_off", winner=None, source=None
    )
    table.when(RollOffWon("bo")).then(status="finished", winner="bo", decided_by="roll_off", ending="time")
    table.when(RollOffWon("ada")).then_refused("no_roll_off")


def test_no_roll_off_during_play():
    given(FLAGS).when(RollOffWon("ada")).then_refused("no_roll_off")


@pytest.mark.parametrize(
    ("cause", "award", "modified"), [(ForfeitCause.LEFT_TABLE, (4, 250), 0), (ForfeitCause.NO_SHOW, (2, 125), 1)]
)
def test_a_forfeit_needs_no_deployment(cause, award, modified):
    table = (
        Table(FLAGS)
        .when(MatchForfeited("ada", cause))
        .then(ada=(0, 0), bo=award, ending="forfeit", decided_by="forfeit")
    )
    assert table.day.rows()["bo"].modified_wins == modified


def test_who_leaves_loses_what_they_had_earned():
    given(FLAGS, flags("ada", 1, 2)).when(MatchForfeited("ada", ForfeitCause.LEFT_TABLE)).then(ada=(0, 0), bo=(4, 250))
