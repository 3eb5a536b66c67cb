"""The things that a judge or an organiser can do from a form, as data. `form_page.py` runs them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from service.domain.event import AnyEvent, Payload, R_co, T_co
from service.domain.ruleset import Kinds
from service.domain.series.state import Series
from service.domain.state import MatchState
from service.domain.tournament import AnyTournament
from service.events.corrections import EventVoided, Timeline
from service.events.entry import Submission
from service.http.calls import Call
from service.http.event_schemas import OneOfEvents, one_of
from service.projections.state import M_co, TournamentState
from service.projections.story import state_at
from service.web import once
from service.web.forms import Input, Values, by_name, event_from

E = TypeVar("E", bound=AnyEvent)
# A form's context: a `TournamentContext` or a `MatchContext`. Code that serves every form leaves it out.
C = TypeVar("C", default=Any, contravariant=True)


class TournamentContext(NamedTuple, Generic[T_co, R_co]):
    tournament: T_co
    results: Mapping[str, R_co]
    removable: Sequence[str]
    player: str | None  # who is asking, with their own sign-in


def context_of(
    state: TournamentState[T_co, MatchState, R_co], player: str | None = None
) -> TournamentContext[T_co, R_co]:
    return TournamentContext(state.tournament, state.results(), removable(state), player)


def removable(state: TournamentState) -> list[str]:
    """A round's table can become a bye while it is unplayed. A series' match must be cancelled first."""
    tournament, bound = state.tournament, set[str]()
    for fixture in tournament.fixtures.values():
        adds_somebody = not (fixture.withdrawn or bound.issuperset(fixture.players))
        if adds_somebody and (isinstance(tournament, Series) or state.is_played(fixture.id)):
            bound.update(fixture.players)
    return [player for player in tournament.players if player not in bound]


class MatchContext(NamedTuple, Generic[M_co, T_co, R_co]):
    state: M_co
    timeline: Timeline
    tournament: T_co
    results: Mapping[str, R_co]
    kinds: Kinds  # of the game's match events
    player: str | None  # who is asking, with their own sign-in
    replaced: AnyEvent | None  # what a form starts from

    def replacing(self, kind: type[E]) -> E | None:
        return self.replaced if isinstance(self.replaced, kind) else None

    def counted(self, kind: type[E]) -> dict[int, E]:
        """The match's events of one kind that are not voided, by seq."""
        return {entry.seq: entry.event for entry in self.timeline.counted() if isinstance(entry.event, kind)}


def match_context(
    call: Call, state: TournamentState, match: str, before: int | None = None, *, replacing: bool = False
) -> MatchContext:
    """For a correction `before` an entry, the match is as it stood then."""
    stream = state.match_stream(match)
    entry = stream.timeline.entries.get(before or 0)
    return MatchContext(
        state_at(stream, entry.seq, after=False) if entry else stream.state,
        stream.timeline,
        state.tournament,
        state.results(),
        state.ruleset.match_events,
        call.caller.player_in(state.head.tournament),
        entry.event if entry and replacing else None,
    )


class Advice(NamedTuple):
    """A better way to do what the person seems to want."""

    text: str
    button: str
    url: str


@dataclass(frozen=True)
class EventForm(Generic[C]):
    title: str
    explanation: str
    done: str = "It is recorded."
    inputs: Callable[[C], Sequence[Input]] = lambda _: ()
    previews: bool = True
    is_long: bool = False  # its choices may not fit in an address, so they are posted
    kind: str | None = None  # of its event, if it is not named after that
    returns_to: str | None = None  # the endpoint to go back to, if not the console's first page
    events: Callable[[Values, C], list[Payload]] | None = None  # by default, the event that it is named after
    refusals_at: Mapping[str, str] = field(default_factory=dict)  # by code: the input to show one beside
    is_for_players: bool = False  # and for scorers: `entering.py` serves it too
    recurs: bool = False  # the same entry again is nothing to ask about
    # What looks wrong in the events that the form gives. The person must tick that they are right.
    queries: Callable[[Sequence[AnyEvent], C], Sequence[str]] = lambda _events, _context: ()
    advice: Callable[[Values, C], Advice | None] = lambda _values, _context: None
    has_own_reason: Callable[[Values], bool] = lambda _values: False  # its `events` give one if none is typed

    @property
    def is_in_the_address(self) -> bool:
        return self.previews and not self.is_long

    def is_possible(self, context: C) -> bool:
        return not any(each.lacks_options for each in self.inputs(context))

    def submissions(self, name: str, kinds: Kinds, values: Values, context: C, key: str) -> list[Submission]:
        """What was filled in, checked by the API's schemas. Their ids come from the form's `key`."""
        schemas = one_of(*kinds)
        events = self.payloads(name, schemas, values, context)
        return [schemas.deserialize({"id": once.part(key, at), **event}) for at, event in enumerate(events)]

    def payloads(self, name: str, schemas: OneOfEvents, values: Values, context: C) -> list[Payload]:
        return self.events(values, context) if self.events else [event_from(schemas, values, type=name)]


@dataclass(frozen=True)
class QuickForm(EventForm[C]):
    """For a routine entry, which is stored at once."""

    previews: bool = False
    recurs: bool = True


def player_input(tournament: AnyTournament, among: Iterable[str]) -> Input:
    return Input("player", "Player", "select", by_name(tournament.display_names(), among))


def void_from(values: Values, **fixed: object) -> Payload:
    return event_from(one_of(), values, type=EventVoided.kind, **fixed)


def in_place(action: Payload, values: Values) -> list[Payload]:
    """An action, and if the form says `replace`, a void of the one that it goes before."""
    if "replace" not in values:
        return [action]
    return [{"type": "event_voided", "target": action.get("before"), "reason": action.get("reason")}, action]


def _void(values: Values, context: object) -> list[Payload]:
    """A slip or a ruling takes the drops that it ticked with it."""
    return [void_from(values, with_drops=isinstance(context, MatchContext))]


def _insertion(values: Values, context: MatchContext) -> list[Payload]:
    return in_place(event_from(one_of(*context.kinds), values), values)


VOID: EventForm = EventForm(
    "Void an entry", "Nothing is erased: the log keeps both.", "The correction is stored.", events=_void
)
INSERT: EventForm = EventForm(
    "Correct the log",
    "The action counts as if it had been entered at that point.",
    "The correction is stored.",
    events=_insertion,
)


def title_of(form: EventForm, timeline: Timeline, values: Values) -> str:
    """Voiding a void restores what it was about."""
    target = timeline.entries.get(values.get("target", 0, type=int))
    voids = timeline.voids_about(timeline.subject_of(target).seq) if target and form.events is _void else ()
    return "Restore an entry" if any(void is target and not restores for void, restores in voids) else form.title
