"""What a mission may change about a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import ClassVar

from service.domain.candidates import Candidate
from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.series.state import Meeting, MeetingDecision
from service.domain.state import State
from service.domain.views import Objective
from service.domain.words import figure
from service.games.microcosmic.rules.game.troops import Fielded, Troops


@dataclass
class Mission(State, ABC):
    id: ClassVar[str]
    title: ClassVar[str]
    scoring: ClassVar[str]  # the replay cites it as the rule
    measure: ClassVar[str] = "victory points"  # what `score` counts
    actions: ClassVar[Sequence[type[AnyEvent]]] = ()
    has_attacker: ClassVar[bool] = False
    has_reserves: ClassVar[bool] = False
    has_draws: ClassVar[bool] = True
    most_in_all: ClassVar[int | None] = None  # where the sides' scores share so many things
    highest_wins: ClassVar[bool] = True  # whether `score` alone always decides

    meeting: Meeting
    attacker: str | None
    held: dict[str, int] = field(default_factory=dict)  # markers by side, as the last round ended

    @abstractmethod
    def score(self, troops: Troops, side: str) -> Decimal | None: ...

    @abstractmethod
    def end_round(self, troops: Troops, round_: int) -> MeetingDecision | None:
        """The result, if the game ends here."""

    @property
    def markers(self) -> int:
        """How many there are to control."""
        return 0

    def counts_markers_after(self, round_: int) -> bool:
        return self.markers > 0

    def check_reserves(self, name: str, held_back: int, points: int) -> None:
        if held_back:
            raise Refusal("no_reserves", f"{self.title} has no reinforcements. Put no formation in reserve.")

    def after_loss(self, troops: Troops, fielded: Fielded) -> str | None:
        """Settles what a rout, a rally or a destruction means here, and says what."""
        return None

    def objectives(self, troops: Troops) -> Iterable[Objective]:
        """What the table shows, as far as the log knows."""
        for side in self.meeting.sides if self.markers else ():
            markers, name = self.held.get(side, 0), f"The markers of {self.meeting.side_name(side)}"
            status = f"{markers} of {self.markers} at the last round's end" if self.held else "not counted yet"
            yield Objective(name, status, {}, side if markers else None)

    def candidates(self) -> Iterable[Candidate]:
        """Its `actions` that name no formation."""
        return ()

    def candidates_for(self, fielded: Fielded, about: str) -> Iterable[Candidate]:
        return ()

    def tally(self, troops: Troops) -> str | None:
        scores = ", ".join(f"{self.meeting.side_name(side)} {figure(n)}" for side, n in self._scores(troops).items())
        return f"{self.measure.capitalize()}: {scores}." if scores else None

    def highest(self, troops: Troops) -> MeetingDecision:
        """Those who are level at the top draw."""
        scores = self._scores(troops)
        figures = " to ".join(map(figure, sorted(scores.values(), reverse=True)))
        return MeetingDecision(highest_of(scores), self.measure.replace(" ", "_"), f"on {self.measure}, {figures}")

    def highest_after_three_rounds_or_four(self, troops: Troops, round_: int) -> MeetingDecision | None:
        decision = self.highest(troops)
        return decision if round_ > 3 or (round_ == 3 and len(decision.top) == 1) else None

    def _scores(self, troops: Troops) -> dict[str, Decimal]:
        return {side: score for side in self.meeting.sides if (score := self.score(troops, side)) is not None}


def highest_of(scores: Mapping[str, Decimal | int]) -> tuple[str, ...]:
    """All who are level at the top."""
    most = max(scores.values())
    return tuple(who for who, score in scores.items() if score == most)
