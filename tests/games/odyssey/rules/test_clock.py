from datetime import timedelta

import pytest

from service.games.odyssey.rules.tournament.cancelling import RoundCancelled
from service.games.odyssey.rules.tournament.timekeeping import ClockPaused, ClockResumed, ClockStarted, ExtraTimeGranted
from service.games.odyssey.rules.tournament.views import clock_view
from service.projections.views import match_view
from tests.support.armies import void
from tests.support.day import Day, refused


@pytest.fixture
def day():
    day = Day(4)
    day.pair()
    [day.start] = day.post(ClockStarted())
    return day


def after(day, minutes, *events):
    day.now += timedelta(minutes=minutes)
    day.post(*events)
    view = clock_view(day.tournament, day.tournament.latest_round, day.now)
    return [(clock.phase, clock.seconds_left / 60, *["paused"] * clock.paused) for clock in (view, *view.tables)]


def test_ten_minutes_of_set_up_then_eighty_of_play_and_no_match_ends(day):
    assert [after(day, minutes) for minutes in (4, 6, 79, 1)] == [
        [("set_up", 6)],
        [("play", 80)],
        [("play", 1)],
        [("time_up", 0)],
    ]
    assert match_view(day.state, "r1-t1").status == "pending"


def test_a_pause_stops_it(day):
    after(day, 20, ClockPaused())
    assert after(day, 30) == [("play", 70, "paused")]
    after(day, 5, ClockResumed())
    assert after(day, 10) == [("play", 60)]


@pytest.mark.parametrize("minutes", [-600, -60, -5, 60])
def test_setting_the_laptops_clock_during_a_pause_changes_nothing(day, minutes):
    after(day, 20, ClockPaused("r1-t1"))
    after(day, 5, ClockPaused())
    assert after(day, minutes, ClockResumed("r1-t1")) == [("play", 65, "paused"), ("play", 70, "paused")]
    after(day, 1, ClockResumed())
    assert after(day, 10) == [("play", 55), ("play", 60)]


def test_a_table_can_have_extra_time(day):
    after(day, 0, ExtraTimeGranted("r1-t2", 5), ExtraTimeGranted("r1-t2", 7))
    assert after(day, 92) == [("time_up", 0), ("play", 10)]


def test_a_tables_pause_and_the_rounds_are_not_counted_twice(day):
    after(day, 20, ClockPaused("r1-t1"))
    after(day, 5, ClockPaused())
    after(day, 5, ClockResumed("r1-t1"))
    assert after(day, 5, ClockResumed()) == [("play", 65), ("play", 70)]


@pytest.mark.parametrize(
    ("events", "code"),
    [
        ([ClockStarted()], "clock_running"),
        ([ClockResumed()], "clock_not_paused"),
        ([ClockPaused()] * 2, "clock_stopped"),
    ],
)
def test_it_refuses_what_makes_no_sense(day, events, code):
    with refused(code):
        day.post(events)


def test_voiding_the_start_or_cancelling_the_round_resets_it(day):
    assert after(day, 30, void(day.start)) == [("not_started", 10)]
    day.post(ClockStarted(), RoundCancelled(1))
    day.pair()
    assert after(day, 30) == [("not_started", 10)]
