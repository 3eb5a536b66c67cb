from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from service.domain.candidates import Candidate
from service.domain.event import Step
from service.domain.refusals import Refusal
from service.domain.series.state import MeetingDecision
from service.domain.views import Objective
from service.domain.words import listed
from service.games.microcosmic.rules.game.action import FormationAction
from service.games.microcosmic.rules.game.missions.mission import Mission
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded, Troops

MARKERS = range(1, 6)


@dataclass(frozen=True)
class MarkerPickedUp(FormationAction):
    """Snatch and Grab: a formation takes a marker, and carries it until routed or destroyed."""

    kind = "marker_picked_up"
    example = {"owner": "ada", "formation": "spears", "marker": 2}

    marker: Annotated[int, Meta(ge=1, le=len(MARKERS))]

    def play(self, game: Game) -> Step:
        mission, fielded = game.playing(SnatchAndGrab), game.on_the_board(self.owner, self.formation)
        if fielded.formation.aircraft:
            raise Refusal(
                "aircraft_cannot_carry", f"Aircraft never pick up a marker, and {game.describe(fielded)} flies."
            )
        if fielded.fate is Fate.ROUTED:
            raise Refusal(
                "routed_cannot_carry",
                f"A routed formation carries nothing. Record the rally of {game.describe(fielded)} first.",
            )
        if carrier := mission.carriers.get(self.marker):
            raise Refusal(
                "marker_carried",
                f"{game.describe(game.formation(*carrier))} has marker {self.marker}, and drops it only when routed or "
                "destroyed.",
            )
        mission.carriers[self.marker] = fielded.key
        return Step(
            mission.scoring, f"{game.describe(fielded)} picks up marker {self.marker}. {mission.tally(game.troops)}"
        )


@dataclass
class SnatchAndGrab(Mission):
    id = "snatch_and_grab"
    title = "Snatch and Grab"
    scoring = (
        "Carrying most of the five markers after round 3 wins. If level, a round 4 decides, or the game is drawn. "
        "A routed or destroyed formation drops its markers."
    )
    measure = "markers carried"
    most_in_all = len(MARKERS)
    actions = (MarkerPickedUp,)

    carriers: dict[int, tuple[str, str]] = field(default_factory=dict)

    def score(self, troops: Troops, side: str) -> Decimal:
        return Decimal(sum(troops.by_key[carrier].side == side for carrier in self.carriers.values()))

    def after_loss(self, troops: Troops, fielded: Fielded) -> str | None:
        dropped = sorted(marker for marker, carrier in self.carriers.items() if carrier == fielded.key)
        for marker in dropped:
            del self.carriers[marker]
        return f"It drops marker{'s' * (len(dropped) > 1)} {listed(dropped)}. {self.tally(troops)}" if dropped else None

    def end_round(self, troops: Troops, round_: int) -> MeetingDecision | None:
        return self.highest_after_three_rounds_or_four(troops, round_)

    def objectives(self, troops: Troops) -> Iterator[Objective]:
        for marker in MARKERS:
            carrier = troops.by_key[self.carriers[marker]] if marker in self.carriers else None
            by = carrier and f"carried by {self.meeting.names[carrier.owner]}'s {carrier.formation.name}"
            yield Objective(
                f"Marker {marker}", by or "on the ground", {"marker": marker}, carrier.side if carrier else None
            )

    def candidates_for(self, fielded: Fielded, about: str) -> Iterator[Candidate]:
        for marker in MARKERS:
            yield Candidate(about, f"Picks up marker {marker}", MarkerPickedUp(*fielded.key, marker))
