import pytest

from service.games.microcosmic.rules.climates import Climate
from service.games.microcosmic.rules.game.weather import WeatherRolled
from tests.games.microcosmic.rules.games import end, given, unfielded

BY_THE_D6 = {
    "temperate": "fog rain fine fine rain storm",
    "frozen": "snow fog fine snow snow storm",
    "desert": "dust fine fine fine dust sandstorm",
    "vacuum": "fine fine meteors fine fine meteors",
    "chaotic": "storm fine meteors fog gravity_distortion rain",
}


def rolling(first, *later, climate="temperate"):
    return given(
        "core", WeatherRolled(first), *([end(), WeatherRolled(roll)] for roll in later), climate=Climate(climate)
    )


@pytest.mark.parametrize(("climate", "levels"), BY_THE_D6.items())
def test_each_climate(climate, levels):
    assert [each.weather for each in rolling(1, 3, 3, 3, 3, 3, climate=climate).view.weather] == levels.split()


def test_a_d3_moves_it_down_or_not_at_all_or_up_and_it_wraps():
    assert [each.level for each in rolling(5, 1, 2, 3, 3, 3, 1).view.weather] == [5, 4, 4, 5, 6, 1, 6]


def test_the_first_roll_comes_before_deployment():
    assert (
        unfielded(climate=Climate.FROZEN).when(WeatherRolled(2)).then(status="pending").view.weather[0].weather == "fog"
    )


@pytest.mark.parametrize(
    ("events", "code"),
    [([WeatherRolled(1)], "already_rolled"), ([end(), WeatherRolled(4)], "not_a_d3"), ([end(2)], "roll_missing")],
)
def test_each_round_has_one_roll(events, code):
    rolling(3).when(events).then_refused(code)


def test_it_is_optional():
    given("core").when(WeatherRolled(1)).then_refused("no_weather")
