"""What the desk asks about a slip, given the table's own log."""

import pytest

from service.commands.access import Caller
from service.domain.roles import SLIP_CODE_PREFIX, Actor, Role
from service.games.odyssey.rules.match.oddities import queries
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from tests.games.odyssey.formats.house import SALVAGE, THURSDAY
from tests.support.armies import TIME, slip
from tests.support.day import given, refused

ONE_POINT = [BunkerHit("ada", 1, 15)]
FOUR_POINTS = [BunkerHit("ada", bunker, 20) for bunker in (1, 2, 3)]


def asked(table, handed_in):
    match = table.day.state.match(table.id)
    return " ".join(queries(table.day.tournament, match, handed_in))


@pytest.mark.parametrize(
    ("logged", "handed_in", "query"),
    [
        (FOUR_POINTS, slip("bo", ada=(4, 30), bo=(4, 50)), "says otherwise, once its turn is ended: Ada wins"),
        (FOUR_POINTS, slip("ada", ada=(4, 130), bo=(0, 50)), "says otherwise, once its turn is ended"),
        ([*ONE_POINT, TIME], slip("ada", ada=(2, 30), bo=(0, 50)), "the match is disputed"),
        (ONE_POINT, slip("bo", ada=(0, 30), bo=(1, 50)), "has more already: Ada 1 OP"),
    ],
)
def test_a_slip_that_the_log_contradicts_is_queried_and_the_log_left_as_it_is(logged, handed_in, query):
    table = given("bunkers", logged)
    before = table.view
    assert query in asked(table, handed_in)
    assert table.view == before


def test_a_slip_that_the_log_may_have_come_to_is_not():
    assert asked(given("bunkers", FOUR_POINTS), slip("ada", ada=(4, 30), bo=(0, 50))) == ""
    assert asked(given("bunkers", ONE_POINT), slip("bo", ada=(1, 90), bo=(3, 120))) == ""


def test_more_points_than_the_scenario_gives_are_queried_unless_it_is_a_full_win():
    table = given("bunkers", rules=THURSDAY)
    assert "Bunkers gives at most 4" in asked(table, slip("ada", ada=(5, 100), bo=(0, 50)))
    assert asked(table, slip("ada", ada=(4, 100), bo=(0, 50))) == ""
    assert asked(table, slip("ada", ada=(6, 220), bo=(0, 50))) == ""


def test_an_objective_of_one_seat_counts_for_that_player_alone():
    raid = {"id": "raid", "name": "The raid", "points": 3, "kind": "scored", "only_for": "B"}
    table = given(
        "salvage", rules=THURSDAY | {"scenario": {**THURSDAY["scenario"], "salvage": SALVAGE | {"objectives": [raid]}}}
    )
    assert asked(table, slip("bo", ada=(0, 100), bo=(3, 50))) == ""
    assert "at most 0" in asked(table, slip("ada", ada=(3, 100), bo=(0, 50)))


def test_the_code_on_a_slip_hands_in_no_drop():
    table = given("bunkers")
    code = Caller(Actor(f"{SLIP_CODE_PREFIX}1", "Table 1", Role.SCORER), "day", table.id)
    with refused("drop_needs_desk"):
        table.post(slip("ada", drops=["bo"], ada=(4, 30), bo=(0, 50)), by=code)
    table.post(slip("ada", ada=(4, 30), bo=(0, 50)), by=code)
    table.then(winner="ada")
