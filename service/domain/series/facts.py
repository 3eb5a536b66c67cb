"""What a receipt says of a match in a series."""

from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta

from service.domain.facts import Facts
from service.domain.fields import Whole
from service.domain.series.state import AnySeries, Meeting, Team


@dataclass(frozen=True, kw_only=True)
class MeetingFacts(Facts[AnySeries]):
    """A game names its `meeting`, and adds a field for each term that this has, under the same name."""

    meeting: ClassVar[type[Meeting]]

    number: Whole
    teams: Annotated[tuple[Team, ...], Meta(min_length=2, max_length=16)]

    @classmethod
    def of(cls, tournament: AnySeries, match: str) -> Self:
        meeting = tournament.fixtures[match]
        shared: dict[str, Any] = {
            field.name: getattr(meeting, field.name) for field in fields(cls) if field.name != "scenario"
        }
        return cls(scenario=meeting.scenario_id, **shared)

    def seat(self, blank: AnySeries, match: str) -> None:
        blank.set_fixtures([self.meeting(id=match, **self.terms())])

    def terms(self) -> dict[str, Any]:
        terms = {name: value for name, value in vars(self).items() if name != "scenario"}
        return {name: MappingProxyType(value) if isinstance(value, dict) else value for name, value in terms.items()}
