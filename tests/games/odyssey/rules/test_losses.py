import pytest

from service.games.odyssey.rules.match.losses import UnitDestroyed
from service.games.odyssey.rules.settings import HalfPv
from service.games.odyssey.rules.units import Unit, cards_for, pv_at_skill
from tests.support.armies import ADA, END_PHASE, FORCES, crippled, destroyed, marked
from tests.support.day import given

FLAGS = "capture_the_flag"


def condition(table, player, unit):
    return next(card.condition for card in table.view.deployments[player].units if card.id == unit)


def test_mov_starts_at_what_the_opponent_left_unspent():
    given(FLAGS).then(ada=(0, 30), bo=(0, 50), status="in_progress")


def test_a_kill_adds_its_pv_and_a_cripple_half():
    given(FLAGS).when(destroyed("mule"), crippled("pike")).then(ada=(0, 89.5), bo=(0, 50))


def test_crippled_and_then_destroyed_counts_once():
    given(FLAGS, crippled("pike"), END_PHASE).when(destroyed("pike")).then(ada=(0, 71))


def test_crippling_a_cripple_changes_nothing():
    given(FLAGS, crippled("pike")).when(crippled("pike")).then(ada=(0, 50.5))


@pytest.mark.parametrize(("half_pv", "mov"), [(HalfPv.EXACT, 70), (HalfPv.UP, 71), (HalfPv.DOWN, 69)])
def test_halves_are_rounded_unit_by_unit(half_pv, mov):
    given(FLAGS, half_pv=half_pv).when(crippled("pike mule")).then(ada=(0, mov))


def test_cripples_are_not_pv_destroyed():
    assert given(FLAGS, crippled("pike"), destroyed("mule")).view.scores["ada"].pv_destroyed == 39


@pytest.mark.parametrize("event", [*destroyed("pike"), *crippled("pike"), marked("pike", armor=0)])
def test_a_destroyed_unit_takes_no_further_event(event):
    assert "turn 1" in given(FLAGS, destroyed("pike"), END_PHASE).when(event).then_refused("unit_already_destroyed")


def test_the_opponent_is_credited_even_for_friendly_fire():
    given(FLAGS).when(UnitDestroyed("bo", "mule", by_unit="pike")).then(ada=(0, 69), bo=(0, 50))


@pytest.mark.parametrize(
    ("event", "code"),
    [
        (UnitDestroyed("bo", "reserve"), "unit_not_deployed"),
        (UnitDestroyed("bo", "mule", by_unit="spare"), "unit_not_deployed"),
        (UnitDestroyed("cy", "mule"), "not_at_table"),
    ],
)
def test_only_deployed_units_take_part(event, code):
    given(FLAGS).when(event).then_refused(code)


def test_artillery_never_survives_and_cannot_be_harmed():
    table = given(FLAGS, ada=f"{ADA} battery").then(bo=(0, 50))
    table.when(destroyed("battery")).then_refused("artillery_off_board")


@pytest.mark.parametrize(
    ("unit", "card", "expected"),
    [
        ("marten", {"armor": 0, "structure": 4}, "whole"),
        ("marten", {"armor": 0, "structure": 3}, "crippled"),  # half of 5, rounded up, is what remains
        ("marten", {"armor": 1, "structure": 1}, "whole"),
        ("marten", {"structure": 0}, "destroyed"),
        ("wren", {"armor": 0}, "crippled"),  # one point of structure
        ("limpets", {"armor": 0}, "whole"),  # never had armour
        ("limpets", {"structure": 1}, "crippled"),
        ("marten", {"medium": "0"}, "whole"),  # 0* is not 0
        ("marten", {"medium": "0", "long": "0"}, "crippled"),
        ("wren", {"medium": "0", "long": "0"}, "whole"),  # began that way
        ("dray", {"immobilized": True}, "crippled"),
        ("dray", {"immobilized": False}, "whole"),
    ],
)
def test_the_card_says_whether_a_unit_is_crippled(unit, card, expected):
    assert condition(given(FLAGS, marked(unit, **card)), "ada", unit) == expected


def test_marks_on_a_card_add_up():
    given(FLAGS, marked("marten", armor=0), END_PHASE).when(marked("marten", structure=3)).then(bo=(0, 77.5))


def test_a_light_mark_does_not_mend_a_declared_cripple():
    given(FLAGS, crippled("marten")).when(marked("marten", armor=5)).then(bo=(0, 77.5))


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ({"armor": 3}, {"armor": 4}),
        ({"armor": 3}, {"structure": 6}),
        ({"long": "0"}, {"long": "0*"}),
        ({"armor": 3}, {"long": "1"}),
        ({"immobilized": True}, {"immobilized": False}),
    ],
)
def test_a_card_only_gets_worse(first, then):
    given(FLAGS, marked("marten", **first)).when(marked("marten", **then)).then_refused("card_value_rises")


def test_a_value_that_the_card_lacks_is_refused():
    forces = {**FORCES, "ada": (Unit(id="wren", chassis="Wren", type="BM", pv=20),)}
    given(FLAGS, ada="wren", forces=forces).when(marked("wren", armor=0)).then_refused("not_on_card")


@pytest.mark.parametrize(
    ("base", "skill", "pv"),
    [
        (7, 3, 8),
        (8, 3, 10),
        (12, 3, 14),
        (13, 3, 16),
        (39, 2, 55),
        (14, 5, 13),
        (24, 5, 22),
        (25, 5, 22),
        (35, 6, 27),
        (1, 7, 1),
    ],
)
def test_skill_adjusts_pv(base, skill, pv):
    assert pv_at_skill(base, skill) == pv


def test_units_without_ids_are_numbered_around_those_with():
    units = [Unit(chassis="Wren", type="bm", base_pv=20, skill=3), Unit(id="u1", chassis="Dray", type="CV", pv=9)]
    assert [(card.id, card.type, card.pv) for card in cards_for(units)] == [("u2", "BM", 24), ("u1", "CV", 9)]
