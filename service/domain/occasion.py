"""When and where a tournament is played."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from service.domain.fields import Malformed
from service.domain.words import unaccented


@cache
def zone_names() -> frozenset[str]:
    """From the package and not from the machine, so that every Warledger reads the same logs."""
    return frozenset((files("tzdata") / "zones").read_text(encoding="ascii").split())


def require_a_zone(name: object) -> None:
    if isinstance(name, str) and name not in zone_names():
        raise Malformed("time_zone", "Must be the name of a time zone, such as Europe/Berlin or America/Chicago.")


def zone_meant(typed: str) -> str:
    """The name for 'new york' or 'europe/paris'. Text that stands for no zone, or for several, comes back as it is."""

    def plain(text: str) -> str:
        return unaccented(text.replace("_", " "))

    wanted = plain(typed)
    whole = [name for name in zone_names() if plain(name) == wanted]
    cities = [name for name in zone_names() if plain(name.rpartition("/")[2]) == wanted]
    # A city may also have a former name for its zone, which this table leaves out.
    current = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").split()
    choices = whole, cities, [name for name in cities if name in current]
    return next((names[0] for names in choices if len(names) == 1), typed)


def zone_called(name: str | None) -> ZoneInfo | None:
    return ZoneInfo(name) if name and name in zone_names() else None


@dataclass(frozen=True)
class Occasion:
    venue: str | None = None
    zone: ZoneInfo | None = None
    planned_start: datetime | None = None
    play: tuple[datetime, datetime] | None = None  # when its first round began, and its latest

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.zone or UTC)

    def days(self) -> tuple[date, date] | None:
        """The first and the last. Never the day of its creation, which may be weeks earlier."""
        planned = self.planned_start and self.local(self.planned_start).date()
        if not self.play:
            return (planned, planned) if planned else None
        first, last = (self.local(moment).date() for moment in self.play)
        if planned and first > planned:  # typed in afterwards
            return planned, planned
        return planned or first, max(planned or first, last)

    def days_in_words(self) -> str | None:
        return _span(*days) if (days := self.days()) else None

    def __str__(self) -> str:
        """'14–15 March 2031 · The Old Drill Hall', or as much of that as is known."""
        return " · ".join(filter(None, [self.days_in_words(), self.venue]))


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _span(first: date, last: date) -> str:
    if first >= last:
        return day_in_words(first)
    if first.year != last.year:
        return f"{day_in_words(first)} – {day_in_words(last)}"
    opening = f"{first.day}–" if first.month == last.month else f"{first.day} {first:%B} – "
    return opening + day_in_words(last)
