from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from service.domain.event import Explanation, Step
from service.domain.refusals import Refusal
from service.games.odyssey.rules.match.action import Action, Player
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.scenario import Scenario


@dataclass(frozen=True)
class FlagCaptured(Action):
    """Capture the Flag: a flag is brought home. It respawns, so each flag scores at most once a turn."""

    kind = "flag_captured"
    example = {"player": "ada", "flag": 2}

    player: Player
    flag: Annotated[int, Meta(ge=1, le=3)]

    def play(self, match: Match) -> Explanation:
        flags = match.playing(CaptureTheFlag)
        side, enemy = match.facing(self.player)
        if self.flag in flags.taken_this_turn:
            raise Refusal(
                "flag_taken_this_turn",
                f"Flag {self.flag} has already scored in turn {match.turn}. "
                "If a new turn has begun, end the last one first.",
            )
        flags.taken_this_turn.add(self.flag)
        flags.captures[self.player] += 1
        return lambda: Step(flags.scoring, f"{side.name} brings flag {self.flag} home. {flags.tally(side, enemy)}")


@dataclass
class CaptureTheFlag(Scenario):
    id = "capture_the_flag"
    title = "Capture the Flag"
    rule = "1 OP for each flag brought home; each of the three flags scores at most once a turn."
    actions = (FlagCaptured,)

    captures: Counter[str] = field(default_factory=Counter)
    taken_this_turn: set[int] = field(default_factory=set)

    def earned(self, side: Side, enemy: Side) -> int:
        return self.captures[side.player]

    def end_phase(self, one: Side, other: Side) -> None:
        self.taken_this_turn.clear()
