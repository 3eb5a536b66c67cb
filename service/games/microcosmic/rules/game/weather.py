"""Rolling for the weather."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Metadata, Step
from service.domain.fields import about
from service.domain.refusals import Refusal
from service.domain.series.events import MeetingEvent
from service.domain.words import spoken
from service.games.microcosmic.rules.climates import EFFECTS, moved, weather_at
from service.games.microcosmic.rules.game.state import Game


@dataclass(frozen=True)
class WeatherRolled(MeetingEvent[Game]):
    """The weather of the round about to be played: once before round 1, and once after each `round_ended`."""

    kind = "weather_rolled"
    example = {"roll": 5}

    roll: Annotated[int, Meta(ge=1, le=6), about("The first is a D6. Each later one is a D3.")]

    def apply(self, game: Game, meta: Metadata) -> Step:
        climate, levels = game.fixture.climate, game.weather_levels
        game.refuse_after_the_end()
        if climate is None:
            raise Refusal("no_weather", "Weather is an optional rule, and this game was arranged with no climate.")
        if len(levels) >= game.turn:
            raise Refusal("already_rolled", f"The weather is rolled once a round, and round {game.turn} has its own.")
        if levels and self.roll > 3:
            raise Refusal("not_a_d3", "After the first D6, the weather changes on a D3. Give 1, 2 or 3.")
        if levels:
            level = moved(levels[-1], self.roll)
            change = f"A D3 of {self.roll} takes the weather from level {levels[-1]} to"
        else:
            level, change = self.roll, "A D6 sets the weather at level"
        levels.append(level)
        weather = weather_at(climate, level)
        return Step(
            "A D6 sets the weather level. After each round a D3 moves it by −1, 0 or +1, and it wraps between 6 and 1.",
            f"{change} {level}. Round {game.turn} has {spoken(weather)}{' weather' * (weather == 'fine')}: "
            f"{EFFECTS[weather]}.",
        )


def require_this_rounds_weather(game: Game) -> None:
    if game.fixture.climate and len(game.weather_levels) < game.turn:
        raise Refusal("roll_missing", f"Each round has its weather. Record the roll for round {game.turn}.")
