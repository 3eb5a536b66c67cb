"""The things that a judge or an organiser can do from a form, as data. `acting.py` runs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from service.api.event_schemas import OneOfEvents
from service.events.corrections import with_void
from service.rules.odyssey.ruleset import ODYSSEY
from service.web.forms import Input, Values

MATCH_EVENTS = OneOfEvents(with_void(ODYSSEY.match_events))
TOURNAMENT_EVENTS = OneOfEvents(with_void(ODYSSEY.tournament_events))


@dataclass(frozen=True)
class Act:
    title: str
    explanation: str
    done: str
    inputs: Callable[[Any], Sequence[Input]] = lambda _: ()  # of the tournament, or of the match
    previews: bool = True
    events: Callable[[Values, Any], list[dict[str, Any]]] | None = None  # by default, the event that it is named after


VOID = Act("Void or restore an entry", "Nothing is erased: the log keeps both.", "The correction is stored.")
