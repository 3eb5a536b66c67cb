"""What a force's verdict means at the table. The units are invented."""

import pytest

from service.commands.access import Caller
from service.domain.refusals import NotAllowed
from service.domain.roles import Actor, Role
from service.events.entry import Submission
from service.projections.views import match_view
from tests.support.armies import ADA, BO, FORCES, unit
from tests.support.day import Table, deploy, given, refused

FLAGS = "capture_the_flag"
SCORER, JUDGE = (Caller(Actor(role, role.title(), role), "day") for role in (Role.SCORER, Role.JUDGE))
TOO_DEAR = {**FORCES, "ada": (*FORCES["ada"], unit("extra", "BM", 60))}
GUNS = {**FORCES, "ada": (*FORCES["ada"], unit("howitzer", "CV", 20, abilities=("ARTT-1",)))}


def test_deploying_from_a_flagged_force_takes_a_judge_and_a_reason():
    table, allowed = Table(FLAGS, forces=TOO_DEAR), Submission(deploy("ada", ADA), reason="The extra stays in its box")
    with pytest.raises(NotAllowed, match=r"flagged\. The force"):
        table.post(allowed, by=SCORER)
    with refused("force_flagged", "Give a reason"):
        table.post(deploy("ada", ADA), by=JUDGE)
    table.post(allowed, by=JUDGE)
    table.post(deploy("bo", BO), by=SCORER)
    table.then(status="in_progress")


def test_in_casual_play_anyone_may():
    table = Table(FLAGS, "casual", TOO_DEAR)
    table.post(deploy("ada", ADA), by=SCORER)
    table.then(version=1)


def test_guns_beside_off_board_artillery_are_noted_once_both_have_deployed():
    table = Table(FLAGS, forces=GUNS).when(deploy("ada", "howitzer battery")).then(notes=())
    table.when(deploy("bo", BO))
    assert [(note.code, "Howitzer" in note.detail) for note in table.view.notes] == [("ability", True)]
    assert match_view(table.day.state, table.id, keep_sealed=True).notes == ()


@pytest.mark.parametrize("units", ["howitzer wren", "battery wren"])
def test_either_alone_is_no_note(units):
    given(FLAGS, forces=GUNS, ada=units).then(notes=())
