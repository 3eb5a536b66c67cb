import pytest

from service.domain.players import PlayerRegistered
from service.games.odyssey.rules.tournament.players import PlayerDropped, PlayerRejoined
from service.games.odyssey.rules.tournament.schedule import Plan
from tests.support.day import Day, refused


@pytest.mark.parametrize(
    ("tables", "byes", "code"),
    [
        (["p1 p1", "p2 p3"], "p4", "seated_twice"),
        (["p1 p2", "p3 p4"], "p4", "seated_twice"),
        (["p1 p2"], "p3", "not_seated"),
        (["p1 p2", "p3 p9"], "p4", "unknown_player"),
    ],
)
def test_each_active_player_is_seated_once(tables, byes, code):
    with refused(code):
        Day(4).pair(*tables, byes=byes)


def test_a_dropped_player_is_not_seated_until_they_rejoin():
    day = Day(2)
    day.post(PlayerDropped("p2"))
    with refused("not_active"):
        day.pair("p1 p2")
    with refused("not_active"):
        day.post(PlayerDropped("p2"))
    day.post(PlayerRejoined("p2"))
    with refused("not_dropped"):
        day.post(PlayerRejoined("p2"))
    assert day.pair("p1 p2").number == 1


def test_a_round_waits_for_every_result_and_names_the_tables():
    day = Day(6)
    day.pair("p1 p2", "p3 p4", "p5 p6")
    day.beats("p3")
    with refused("results_open", "tables 1 and 3 have no result"):
        day.pair("p1 p3", "p2 p5", "p4 p6")


@pytest.mark.parametrize(
    ("level", "players", "plan"),
    [
        ("casual", 40, Plan(None, 0)),
        ("competition", 40, Plan(3, 0)),
        ("tournament", 8, Plan(3, 0)),
        ("tournament", 9, Plan(4, 0)),
        ("tournament", 18, Plan(4, 0)),
        ("tournament", 19, Plan(5, 0)),
        ("tournament", 32, Plan(5, 0)),
        ("tournament", 33, Plan(5, 8)),
    ],
)
def test_the_level_and_the_field_set_the_length(level, players, plan):
    assert Day(players, level).tournament.plan == plan


def test_the_length_is_fixed_when_round_one_is_paired():
    day = Day(8, "tournament")
    day.pair("p1 p2", "p3 p4", "p5 p6", "p7 p8")
    day.post(PlayerRegistered("late", "Late"))
    assert day.tournament.plan == Plan(3, 0)


def test_there_is_no_round_after_the_last():
    day = Day(2, swiss_rounds=1)
    day.play("p1 p2")
    with refused("no_more_rounds"):
        day.pair("p1 p2")


def test_no_scenario_is_drawn_twice_while_one_is_unused():
    day = Day(2)
    drawn = [day.play("p1 p2").scenario for _ in range(16)]
    assert len(set(drawn[:8])) == len(set(drawn[8:])) == 8


def test_only_casual_play_may_name_a_scenario_twice():
    casual, competition = Day(2, "casual"), Day(2, "competition")
    for day in (casual, competition):
        day.pair("p1 p2", scenario="point_capture")
        day.beats("p1")
    assert casual.pair("p1 p2", scenario="hold_the_line").scenario == "point_capture"
    with refused("scenario_repeated"):
        competition.pair("p1 p2", scenario="hold_the_line")
