"""Where and when a series is played. It is for the sheets, and changes no result."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Annotated, Any

from service.domain.fields import Name, about
from service.domain.occasion import require_a_zone


@dataclass(frozen=True, kw_only=True)
class Venue:
    """Part of every series' settings."""

    venue: Annotated[Name | None, about("Where it is played, for the sheets.")] = None
    time_zone: Annotated[
        Name | None, about("An IANA name, such as `Europe/Berlin`. Without one, sheets give times in UTC.")
    ] = None
    starts_at: Annotated[
        datetime | None, about("For a one-day event. Without it, sheets give the days on which matches were arranged.")
    ] = None

    def __post_init__(self) -> None:
        require_a_zone(self.time_zone)

    def venue_fields(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(Venue)}
