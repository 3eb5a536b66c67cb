"""How a round ends, and with it perhaps the game."""

from dataclasses import dataclass
from typing import Annotated, Self

from msgspec import Meta

from service.domain.event import Admission, Step
from service.domain.fields import Id, about
from service.domain.refusals import NotAllowed, Refusal
from service.domain.series.state import MeetingDecision
from service.domain.views import Note
from service.games.microcosmic.rules.game.action import GameAction
from service.games.microcosmic.rules.game.ploys import require_this_rounds_roll
from service.games.microcosmic.rules.game.revised import Revised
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
        tally = None if mission.markers and self.markers is None else mission.tally(game.troops)
        words = [tally, "The game ends." if game.decision else "Play goes on."]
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
class GameConceded(Revised, GameAction):
    """One of two sides gives up. In a campaign, that is allowed from round 3, or once it has no formation left. A
    concession in mid-round is accepted, with a note."""

    kind = "game_conceded"
    example = {"side": "bo"}

    side: Id

    def admit(self, game: Game, admission: Admission) -> Self:
        if (player := admission.actor.player) and player not in game.fixture.team(self.side).players:
            raise NotAllowed("role_needed", "A player concedes only for their own side. A judge can do it for anyone.")
        return super().admit(game, admission)

    def play(self, game: Game) -> Step:
        name, others = game.fixture.side_name(self.side), game.fixture.others(self.side)
        is_wiped_out = self.revised and game.is_wiped_out(self.side)
        if len(others) > 1:
            raise Refusal(
                "others_play_on", "In a free-for-all the others play on. Record what becomes of the formations instead."
            )
        if game.fixture.in_campaign and game.turn < FIRST_ROUND_TO_CONCEDE and not is_wiped_out:
            raise Refusal(
                "too_early_to_concede",
                f"A campaign game may be conceded from round {FIRST_ROUND_TO_CONCEDE}, and this is round {game.turn}.",
            )
        game.decision = MeetingDecision(others, "concession", "by concession")
        if self.revised and game.last_active_round == game.turn:
            late = f"{name} conceded after round {game.turn} had begun, not as it started."
            game.notes.append(Note("late_concession", late))
        if is_wiped_out:
            return Step("A side with no formation left may concede at any time.", f"{name} is wiped out, and concedes.")
        return Step(
            f"A side may concede; in a campaign, from round {FIRST_ROUND_TO_CONCEDE}.",
            f"The game is conceded by {name}.",
        )
