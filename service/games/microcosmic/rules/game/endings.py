"""How a round ends, and with it perhaps the game."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Step
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.series.state import Decision
from service.games.microcosmic.rules.game.action import GameAction
from service.games.microcosmic.rules.game.ploys import require_this_rounds_roll
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate
from service.games.microcosmic.rules.game.weather import require_this_rounds_weather

FIRST_ROUND_TO_CONCEDE = 3


@dataclass(frozen=True)
class RoundEnded(GameAction):
    """The end of a round, where the mission is scored."""

    kind = "round_ended"
    example = {"markers": {"ada": 3, "bo": 1}}

    markers: Annotated[
        Annotated[dict[Id, Annotated[int, Meta(ge=0, le=5)]], Meta(max_length=4)] | None,
        about(
            "How many objective markers each side controls, where the mission counts them. A side left out has none."
        ),
    ] = None

    def play(self, game: Game) -> Step:
        require_this_rounds_roll(game)
        require_this_rounds_weather(game)
        self._check_the_markers(game)
        mission = game.mission
        mission.held = dict(self.markers or {})
        game.decision = mission.end_round(game.troops, game.turn)
        game.turn += game.decision is None
        words = [mission.tally(game.troops), "The game ends." if game.decision else "Play goes on."]
        return Step(mission.scoring, " ".join(["The round ends.", *filter(None, words)]))

    def _check_the_markers(self, game: Game) -> None:
        mission, terms = game.mission, game.fixture
        if self.markers is None:
            if mission.counts_markers_after(game.turn):
                raise Refusal(
                    "markers_needed",
                    f"{mission.title} counts markers after round {game.turn}. Give each side's, even if it has none.",
                )
            return
        if not mission.markers and self.markers:
            raise Refusal("no_markers", f"{mission.title} has no markers to control. Leave them out.")
        if sum(self.markers.values()) > mission.markers:
            raise Refusal(
                "too_many_markers",
                f"{mission.title} has {mission.markers} markers, and each has one controller at most.",
            )
        for side, held in self.markers.items():
            name = terms.side_name(side)
            if held and not game.troops.of_side(side, Fate.STEADY):
                raise Refusal(
                    "nobody_to_control",
                    f"Only an unrouted formation controls a marker, and none is on the board for {name}.",
                )


@dataclass(frozen=True)
class GameConceded(GameAction):
    """One of two sides gives up. In a campaign, that is allowed from round 3."""

    kind = "game_conceded"
    example = {"side": "bo"}

    side: Id

    def play(self, game: Game) -> Step:
        name, others = game.fixture.side_name(self.side), game.fixture.others(self.side)
        if len(others) > 1:
            raise Refusal(
                "others_play_on", "In a free-for-all the others play on. Record what becomes of the formations instead."
            )
        if game.fixture.in_campaign and game.turn < FIRST_ROUND_TO_CONCEDE:
            raise Refusal(
                "too_early_to_concede",
                f"A campaign game may be conceded from round {FIRST_ROUND_TO_CONCEDE}, and this is round {game.turn}.",
            )
        game.decision = Decision(others, "concession", "by concession")
        return Step(
            f"A side may concede; in a campaign, from round {FIRST_ROUND_TO_CONCEDE}.",
            f"The game is conceded by {name}.",
        )
