"""The things that a judge or an organiser can do from a form, as data. `form_page.py` runs them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from service.domain.event import AnyEvent, R_co, T_co
from service.domain.ruleset import Kinds
from service.domain.series.state import Series
from service.events.corrections import Timeline
from service.http.calls import Call
from service.http.event_schemas import one_of
from service.projections.state import M_co, TournamentState
from service.projections.story import state_at
from service.web.forms import Input, Values, event_from


class TournamentContext(NamedTuple, Generic[T_co, R_co]):
    tournament: T_co
    results: Mapping[str, R_co]
    removable: Sequence[str]
    player: str | None  # who is asking, with their own sign-in


def context_of(state: TournamentState, player: str | None = None) -> TournamentContext[Any, Any]:
    return TournamentContext(state.tournament, state.results(), removable(state), player)


def removable(state: TournamentState) -> list[str]:
    """A round's table can become a bye while it is unplayed. A series' match must be cancelled first."""
    tournament, bound = state.tournament, set[str]()
    for fixture in tournament.fixtures.values():
        adds_somebody = not (fixture.withdrawn or bound.issuperset(fixture.players))
        if adds_somebody and (isinstance(tournament, Series) or state.is_played(fixture.id)):
            bound.update(fixture.players)
    return [player for player in tournament.players if player not in bound]


class MatchContext(NamedTuple, Generic[M_co, T_co]):
    state: M_co
    timeline: Timeline
    tournament: T_co
    results: Mapping[str, Any]
    kinds: Kinds  # of the game's match events
    player: str | None  # who is asking, with their own sign-in
    replaced: AnyEvent | None  # what a form starts from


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
class EventForm:
    title: str
    explanation: str
    done: str
    inputs: Callable[[Any], Sequence[Input]] = lambda _: ()  # of a `TournamentContext` or a `MatchContext`
    previews: bool = True
    is_long: bool = False  # its choices may not fit in an address, so they are posted
    kind: str | None = None  # of its event, if it is not named after that
    returns_to: str | None = None  # the endpoint to go back to, if not the console's first page
    events: Callable[[Values, Any], list[dict[str, Any]]] | None = None  # by default, the event that it is named after
    refusals_at: Mapping[str, str] = field(default_factory=dict)  # by code: the input to show one beside
    is_for_players: bool = False  # and for scorers: `entering.py` serves it too
    recurs: bool = False  # the same entry again is nothing to ask about
    # What looks wrong in the events that the form gives. The person must tick that they are right.
    queries: Callable[[Sequence[AnyEvent], Any], Sequence[str]] = lambda _events, _subject: ()
    advice: Callable[[Values, Any], Advice | None] = lambda _values, _subject: None
    has_own_reason: Callable[[Values], bool] = lambda _values: False  # its `events` give one if none is typed

    @property
    def is_in_the_address(self) -> bool:
        return self.previews and not self.is_long

    def is_possible(self, subject: Any) -> bool:
        return not any(each.lacks_options for each in self.inputs(subject))


def in_place(action: dict[str, Any], values: Values) -> list[dict[str, Any]]:
    """An action, and if the form says `replace`, a void of the one that it goes before."""
    if "replace" not in values:
        return [action]
    return [{"type": "event_voided", "target": action.get("before"), "reason": action.get("reason")}, action]


def _void(values: Values, subject: Any) -> list[dict[str, Any]]:
    """A slip or a ruling takes the drops that it ticked with it."""
    with_drops = isinstance(subject, MatchContext)
    return [event_from(one_of(), values, type="event_voided", with_drops=with_drops)]


VOID = EventForm("Void an entry", "Nothing is erased: the log keeps both.", "The correction is stored.", events=_void)


def title_of(form: EventForm, timeline: Timeline, values: Values) -> str:
    """Voiding a void restores what it was about."""
    target = timeline.entries.get(values.get("target", 0, type=int))
    voids = timeline.voids_about(timeline.subject_of(target).seq) if target and form.events is _void else ()
    return "Restore an entry" if any(void is target and not restores for void, restores in voids) else form.title
