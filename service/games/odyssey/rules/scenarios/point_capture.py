from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product

from service.domain.candidates import Candidate
from service.domain.event import Explanation, Step
from service.domain.refusals import Refusal
from service.domain.views import Objective
from service.games.odyssey.rules.match.action import MatchAction, Player
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.scenario import Scenario


class Point(StrEnum):
    LEFT = "left"
    CENTER = "center"
    RIGHT = "right"


WORTH = {Point.LEFT: 1, Point.CENTER: 2, Point.RIGHT: 1}


@dataclass(frozen=True)
class PointCaptured(MatchAction):
    """Point Capture: a player takes one of the enemy's three markers, for good."""

    kind = "point_captured"
    example = {"player": "ada", "point": "center"}

    player: Player
    point: Point

    def play(self, match: Match) -> Explanation:
        points = match.playing(PointCapture)
        side, enemy = match.facing(self.player)
        if (self.player, self.point) in points.captured:
            raise Refusal(
                "point_already_captured", f"{side.name} has the {self.point} point already. Each is taken once."
            )
        points.captured.add((self.player, self.point))
        deed = f"{side.name} captures the {self.point} point, worth {WORTH[self.point]}."
        return lambda: Step(points.scoring, f"{deed} {points.tally(side, enemy)}")


@dataclass
class PointCapture(Scenario):
    id = "point_capture"
    title = "Point Capture"
    aliases = ("hold_the_line",)  # its name on the rulebook's slip
    rule = "Each enemy marker is taken once: left 1 OP, center 2 OP, right 1 OP."
    most = sum(WORTH.values())
    actions = (PointCaptured,)

    captured: set[tuple[str, Point]] = field(default_factory=set)

    def earned(self, side: Side, enemy: Side) -> int:
        return sum(WORTH[point] for player, point in self.captured if player == side.player)

    def objectives(self, one: Side, other: Side) -> Iterator[Objective]:
        for (side, enemy), point in product(((one, other), (other, one)), Point):
            gone, target = (side.player, point) in self.captured, {"player": side.player, "point": point.value}
            status = f"captured by {side.name}" if gone else "not captured"
            yield Objective(f"{enemy.name}'s {point} point", status, target, side.player if gone else None, gone)

    def candidates(self, one: Side, other: Side) -> Iterator[Candidate]:
        for side, (point, worth) in product((one, other), WORTH.items()):
            label = f"{point.capitalize()} ({worth} OP)"
            yield Candidate(f"{side.name} captures", label, PointCaptured(side.player, point))
