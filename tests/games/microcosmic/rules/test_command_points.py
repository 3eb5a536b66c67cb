import pytest

from service.games.microcosmic.rules.armies import Army
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.purses import Ploy
from tests.games.microcosmic.rules.games import end, given, routed

UNIVERSAL = {
    "command_intervention": 1,
    "forced_march": 1,
    "take_cover": 2,
    "retain_the_initiative": 2,
    "spotter_drones": 2,
    "call_to_arms": 2,
}
OF_AN_ARMY = {
    "legion": "unto_death_and_beyond",
    "conscripted": "call_for_bombardment",
    "marauders": "waaaaaar",
    "gracile": "misdirection",
    "singularity": "swarming",
    "mecha": "repair_drones",
}


def rich(*events, points=29, **terms):
    """Everyone has 10 command points: 9 unspent, and a roll of 1."""
    return given("core", CommandPointsRolled(1), *events, command_points=True, points=points, **terms)


def ploy(player, name, activation=1, **more):
    return PloyPlayed(player, Ploy(name), activation, **more)


def balances(game):
    return tuple(game.then().view.command_points.balances.values())


def test_unspent_points_and_each_rounds_shared_roll_carry_over():
    game = given(
        "core",
        CommandPointsRolled(3),
        ploy("ada", "take_cover"),
        end(),
        CommandPointsRolled(1),
        command_points=True,
        points=22,
    )
    assert balances(game) == (2 + 3 - 2 + 1, 2 + 3 + 1)


@pytest.mark.parametrize(("name", "cost"), UNIVERSAL.items())
def test_a_universal_ploy_costs_as_printed(name, cost):
    assert balances(rich(routed("ada", "guns"), ploy("ada", name))) == (10 - cost, 10)


@pytest.mark.parametrize(("army", "name"), OF_AN_ARMY.items())
def test_an_armys_ploy_costs_three_and_is_its_alone(army, name):
    for other in (*Army, None):
        game = rich(armies={"ada": other}).when(ploy("ada", name))
        assert balances(game) == (7, 10) if other == army else game.then_refused("other_armys_ploy")


def test_those_are_all_thirteen():
    assert {*UNIVERSAL, "signal_jammer", *OF_AN_ARMY.values()} == set(Ploy)


def test_there_is_no_overdraft():
    rich(points=20).when(ploy("ada", "take_cover")).then_refused("not_enough_command_points")
    assert balances(rich(ploy("ada", "forced_march"), points=20)) == (0, 1)


def test_a_player_has_one_ploy_an_activation():
    game = rich(ploy("ada", "forced_march"), ploy("bo", "take_cover"), ploy("ada", "forced_march", 2))
    game.when(end(), CommandPointsRolled(1), ploy("ada", "forced_march")).then()
    game.when(ploy("ada", "take_cover")).then_refused("one_ploy_an_activation")


def test_a_cancelled_ploy_stays_paid():
    game = rich(ploy("ada", "take_cover"), ploy("bo", "signal_jammer"))
    assert balances(game) == (8, 7)
    assert [use.cancelled for use in game.view.command_points.ploys] == [True, False]


def test_a_jammer_needs_an_opponents_ploy_in_that_activation():
    rich(ploy("ada", "take_cover", 1)).when(ploy("bo", "signal_jammer", 2)).then_refused("nothing_to_cancel")
    allies = rich(ploy("ada", "take_cover"), sides="ada+bo cy", points=58)
    allies.when(ploy("bo", "signal_jammer")).then_refused("nothing_to_cancel")


def test_a_jammer_names_one_of_several_ploys_and_may_be_jammed_itself():
    both = ploy("ada", "take_cover"), ploy("bo", "forced_march")
    rich(*both, sides="ada bo cy di").when(ploy("cy", "signal_jammer")).then_refused("which_ploy")
    game = rich(
        *both,
        ploy("cy", "signal_jammer", cancels="ada"),
        ploy("di", "signal_jammer", cancels="cy"),
        sides="ada bo cy di",
    )
    assert [use.cancelled for use in game.view.command_points.ploys] == [False, False, True, False]


def test_the_initiative_is_not_retained_twice_running():
    rich(ploy("ada", "retain_the_initiative", 1)).when(ploy("ada", "retain_the_initiative", 2)).then_refused(
        "initiative_retained"
    )
    assert balances(rich(ploy("ada", "retain_the_initiative", 1), ploy("ada", "retain_the_initiative", 4))) == (6, 10)


@pytest.mark.parametrize(
    ("events", "code"),
    [
        ([CommandPointsRolled(1)], "already_rolled"),
        ([end(), ploy("ada", "take_cover")], "roll_missing"),
        ([end(2)], "roll_missing"),
    ],
)
def test_each_round_has_one_roll(events, code):
    rich().when(events).then_refused(code)


def test_they_are_optional():
    given("core").then(command_points=None).when(CommandPointsRolled(1)).then_refused("no_command_points")
