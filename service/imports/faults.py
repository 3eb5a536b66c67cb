"""Saying what is wrong with a file, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from service.domain.refusals import Fault, Unreadable

REPORTED_FAULTS = 10
_QUOTED_CHARACTERS = 80


class Misread(ValueError):
    """One value cannot be read. Whoever catches it knows where the value stood."""


class Place(NamedTuple):
    words: str  # such as "Row 3, column E (PV)"
    pointer: str = ""  # in a JSON file


class Faults:
    """Gathers what is wrong with a file, so that one round of mending is enough."""

    def __init__(self) -> None:
        self._found: list[Fault] = []

    def add(self, place: Place, detail: str) -> None:
        if (fault := Fault(place.pointer, f"{place.words}: {detail}")) not in self._found:
            self._found.append(fault)
        if len(self._found) == REPORTED_FAULTS:
            self.raise_any(" There may be more.")

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        try:
            yield
        except Misread as fault:
            self.add(place, str(fault))

    def raise_any(self, ending: str = "") -> None:
        if self._found:
            raise Unreadable("unreadable", " ".join(fault.detail for fault in self._found) + ending, self._found)


def unreadable(detail: str) -> Unreadable:
    return Unreadable("unreadable", detail)


def over_limit(detail: str) -> Unreadable:
    return Unreadable("over_limit", detail)


def require_size(content: bytes, most: int) -> None:
    if len(content) > most:
        raise over_limit(f"The file is larger than {most:,} bytes. Send only the part that is asked for.")


def quoted(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= _QUOTED_CHARACTERS else f"{text[:_QUOTED_CHARACTERS]}…")
