from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import countOf
from typing import Annotated

from msgspec import Meta

from service.domain.candidates import Candidate
from service.domain.event import Explanation, Step
from service.domain.views import Objective
from service.games.odyssey.rules.match.action import MatchAction, Player
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.scenario import Scenario, held

MARKERS = 5

Marker = Annotated[int, Meta(ge=1, le=MARKERS)]


@dataclass(frozen=True)
class ObjectiveClaimed(MatchAction):
    """Domination: a player claims a marker. Claiming one's own again changes nothing."""

    kind = "objective_claimed"
    example = {"player": "ada", "marker": 3}

    player: Player
    marker: Marker

    def play(self, match: Match) -> Explanation:
        markers = match.playing(Domination)
        side, enemy = match.facing(self.player)
        holder = markers.claims.get(self.marker)
        markers.claims[self.marker] = self.player

        def words() -> Step:
            if holder == enemy.player:
                text = f"{side.name} takes marker {self.marker} from {enemy.name}. {markers.tally(enemy, side)}"
            else:
                text = f"{side.name} {'still holds' if holder else 'claims'} marker {self.marker}."
            return Step(markers.scoring, f"{text} {markers.tally(side, enemy)}")

        return words


@dataclass(frozen=True)
class ObjectiveContested(MatchAction):
    """Domination: a marker is contested, and any claim on it is lost."""

    kind = "objective_contested"
    example = {"marker": 3}

    marker: Marker

    def play(self, match: Match) -> Explanation:
        markers = match.playing(Domination)
        holder = markers.claims.pop(self.marker, None)
        if holder is None:
            return Step(markers.scoring, f"Marker {self.marker} is contested. Nobody held it, so the score stands.")
        side, enemy = match.facing(holder)
        loss = f"Marker {self.marker} is contested, and {side.name} loses the claim."
        return lambda: Step(markers.scoring, f"{loss} {markers.tally(side, enemy)}")


@dataclass
class Domination(Scenario):
    id = "domination"
    title = "Domination"
    rule = "1 OP for each marker held when play ends, however it ends, for the loser too."
    most = MARKERS
    actions = (ObjectiveClaimed, ObjectiveContested)

    claims: dict[int, str] = field(default_factory=dict)

    def earned(self, side: Side, enemy: Side) -> int:
        return countOf(self.claims.values(), side.player)

    def objectives(self, one: Side, other: Side) -> Iterator[Objective]:
        for marker in range(1, MARKERS + 1):
            holder = next((side for side in (one, other) if side.player == self.claims.get(marker)), None)
            yield held(f"Marker {marker}", holder, {"marker": marker}, "unclaimed")

    def candidates(self, one: Side, other: Side) -> Iterator[Candidate]:
        for marker in range(1, MARKERS + 1):
            for side in (one, other):
                yield Candidate(f"Marker {marker}", f"{side.name} claims", ObjectiveClaimed(side.player, marker))
            yield Candidate(f"Marker {marker}", "Contested", ObjectiveContested(marker))
