import pytest

from service.games.odyssey.rules.tournament.players import ForceSubmitted
from service.games.odyssey.rules.units import Unit, cards_for
from tests.support.armies import ADA, BO, END_PHASE, FORCES, destroyed, unit
from tests.support.day import Table, deploy, given

FLAGS = "capture_the_flag"
SWARM = {**FORCES, "ada": (*(unit(f"m{n}", "BM", 10) for n in range(11)), *(unit(f"p{n}", "PM", 9) for n in range(5)))}
ELEVEN = " ".join(f"m{n}" for n in range(11))


@pytest.mark.parametrize(
    ("units", "code"),
    [
        (f"{ADA} spare", "deployment_pv"),
        ("battery", "nothing_on_board"),
        ("", "nothing_on_board"),
        ("wren wren", "unit_repeated"),
        ("pike", "unit_not_in_force"),
    ],
)
def test_a_deployment_comes_from_the_force_and_keeps_to_the_limits(units, code):
    Table(FLAGS).when(deploy("ada", units)).then_refused(code)


def test_exactly_250_pv_is_allowed():
    given(FLAGS, ada="bastion marten dray spare").then(bo=(0, 0))


def test_at_most_ten_units():
    Table(FLAGS, forces=SWARM).when(deploy("ada", ELEVEN)).then_refused("deployment_units")


def test_protomechs_come_as_five_or_not_at_all():
    Table(FLAGS, forces=SWARM).when(deploy("ada", "p0 p1 p2 p3")).then_refused("deployment_protomechs")
    given(FLAGS, forces=SWARM, ada="p0 p1 p2 p3 p4").then(bo=(0, 205))


def test_in_casual_play_limits_only_warn_and_mov_stays_at_zero():
    table = given(FLAGS, level="casual", ada=f"{ADA} spare").then(bo=(0, 0))
    assert [note.code for note in table.view.notes] == ["deployment_pv"]
    assert "298" not in table.view.notes[0].detail


def test_nothing_shows_and_nothing_happens_until_both_have_deployed():
    table = Table(FLAGS).when(deploy("ada", ADA)).then(ada=(0, None), bo=(0, None), deployments=None, status="pending")
    assert "Bo" in table.when(END_PHASE).then_refused("not_deployed")


def test_a_player_deploys_once():
    Table(FLAGS).when(deploy("bo", BO), deploy("bo", "pike")).then_refused("already_deployed")


def test_a_player_needs_a_force():
    Table(FLAGS, forces={}).when(deploy("bo", BO)).then_refused("no_force")


def test_a_later_change_of_force_alters_nothing():
    table = given(FLAGS)
    table.day.post(ForceSubmitted("bo", cards_for([unit("pike", "BM", 5)])))
    table.when(destroyed("pike")).then(ada=(0, 71))


def test_the_hill_needs_sizes_of_those_who_count():
    bare = (Unit(id="wren", chassis="Wren", type="BM", pv=20), Unit(id="foot", chassis="Foot", type="CI", pv=5))
    Table("king_of_the_hill", forces={"ada": bare}).when(deploy("ada", "wren")).then_refused("card_incomplete")
    Table("king_of_the_hill", forces={"ada": bare}).when(deploy("ada", "foot")).then(version=1)


@pytest.mark.parametrize(
    ("scenario", "commanders", "code"),
    [
        ("head_hunter", "", "commanders_needed"),
        ("head_hunter", "wren wren", "commanders_needed"),
        ("head_hunter", "wren limpets", "commander_ineligible"),
        ("head_hunter", "wren battery", "commander_ineligible"),
        ("head_hunter", "wren spare", "unit_not_deployed"),
        (FLAGS, "wren dray", "no_commanders"),
    ],
)
def test_commanders(scenario, commanders, code):
    Table(scenario).when(deploy("ada", f"{ADA} battery", commanders)).then_refused(code)
