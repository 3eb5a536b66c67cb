from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Annotated

from msgspec import Meta

from service.domain.candidates import Candidate
from service.domain.event import Explanation, Step
from service.domain.refusals import Refusal
from service.domain.views import Objective
from service.games.odyssey.rules.match.action import MatchAction, Player
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.scenario import Scenario

FLAGS = (1, 2, 3)


@dataclass(frozen=True)
class FlagCaptured(MatchAction):
    """Capture the Flag: a flag is brought home. It respawns, so each flag scores at most once a turn."""

    kind = "flag_captured"
    example = {"player": "ada", "flag": 2}

    player: Player
    flag: Annotated[int, Meta(ge=1, le=len(FLAGS))]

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

    def objectives(self, one: Side, other: Side) -> Iterator[Objective]:
        for flag in FLAGS:
            gone = flag in self.taken_this_turn
            yield Objective(f"Flag {flag}", "taken this turn" if gone else "in play", {"flag": flag}, gone=gone)

    def candidates(self, one: Side, other: Side) -> Iterator[Candidate]:
        for side, flag in product((one, other), FLAGS):
            yield Candidate(f"{side.name} brings home", f"Flag {flag}", FlagCaptured(side.player, flag))
