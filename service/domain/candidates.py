"""What might happen next in a match. A game lists generously, and each event's own rule says whether it can."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from service.domain.event import AnyEvent


@dataclass(frozen=True)
class Option:
    label: str
    value: Any


class Ask(NamedTuple):
    """A field of an event that only the table can fill in."""

    name: str
    label: str
    options: Sequence[Option] = ()


def choice_of(name: str, label: str, options: Iterable[tuple[Any, str]]) -> Ask:
    """Each option is a value, and its words."""
    return Ask(name, label, [Option(words, value) for value, words in options])


REASON = Ask("reason", "Why")


class Candidate(NamedTuple):
    """The event's asked fields hold an example. Where one example may not fit, a game lists several under one label."""

    about: str  # such as a unit or an objective, or nothing
    label: str
    event: AnyEvent
    asks: Sequence[Ask] = ()
    is_awaited: bool = False  # play cannot go on without it, so a caller is told why it is not offered
