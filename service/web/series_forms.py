"""The forms that every series has, and what a game's own are made with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from flask import request

from service.domain.event import Payload
from service.domain.series.events import MatchCancelled, PrivacyChanged, ResultChallenged, VenueChanged, WinnerRuled
from service.domain.series.state import AnySeries, Meeting, MeetingState
from service.http.event_schemas import OneOfEvents
from service.web import occasion_inputs
from service.web.common_forms import COMMON_FORMS
from service.web.event_forms import INSERT, VOID, C, EventForm, MatchContext, QuickForm, TournamentContext, in_place
from service.web.forms import NOBODY, Input, Values, event_from

VENUE_INPUTS = (occasion_inputs.venue(), occasion_inputs.time_zone())  # on creating one

SeriesContext = TournamentContext[AnySeries]
MeetingContext = MatchContext[MeetingState]
Complete = Callable[[Payload, Values, C], Payload]


def as_posted(posted: Payload, _values: Values, _context: object) -> Payload:
    return posted


@dataclass(frozen=True)
class OwnForm(EventForm[C]):
    """Of the event that it is named after. An input that is named after a field fills that field, and `complete` makes
    the event of those and any others."""

    is_long: bool = True  # and a secret stays out of the browser's history
    is_for_players: bool = True
    complete: Complete[C] = as_posted

    def payloads(self, name: str, schemas: OneOfEvents, values: Values, context: C) -> list[Payload]:
        return in_place(self.complete(event_from(schemas, values, type=name), values, context), values)


def chosen(name: str) -> str:
    """A field that the button which opened a form has decided. The form carries it on in a hidden input."""
    return request.values.get(name, "")


def winner_inputs(meeting: Meeting, top: Sequence[str] = ()) -> list[Input]:
    """`top` is the side that won, or those that drew, to start from."""
    sides = list(meeting.side_names.items())
    start = "" if not top else top[0] if len(top) == 1 else NOBODY
    winner = Input("winner", "Winner", "select", [*sides, *[(NOBODY, "A draw")] * meeting.has_draws], start)
    among = Input(
        "drawn_by", "In a draw between only some: who", "checks", sides, top if start == NOBODY else (), required=False
    )
    return [winner, *[among] * (len(sides) > 2)]


def with_ids(posted: Payload, context: SeriesContext, prefix: str) -> Payload:
    """Names a new match and its teams, so that nobody has to type an id."""
    if "sides" not in posted:
        return posted
    sides = [
        {"id": f"side-{number}"} | side if len(side.get("players", ())) > 1 else side
        for number, side in enumerate(posted["sides"], 1)
    ]
    return posted | {"match": context.tournament.free_id(prefix), "sides": sides}


def _cancel_inputs(context: SeriesContext) -> list[Input]:
    matches = [(each.id, f"{each.title}: {each.billing}") for each in reversed(context.tournament.meetings)]
    return [Input("match", "Which", "select", matches)]


def _privacy_inputs(context: SeriesContext) -> list[Input]:
    other = ("false", "No: anyone may read it") if context.tournament.private else ("true", "Yes: it takes a token")
    return [Input("private", "Private", "select", [other])]


def _venue_inputs(context: SeriesContext) -> list[Input]:
    now, occasion = context.tournament.venue, context.tournament.occasion
    start = now.starts_at and f"{now.starts_at.astimezone(occasion.zone):%Y-%m-%dT%H:%M}"
    hint = "For a one-day event. Without it, the sheets give the days on which play was arranged."
    return [
        Input("venue", "Venue (optional)", value=now.venue, required=False),
        replace(occasion_inputs.time_zone(now.time_zone), name="time_zone"),
        Input("starts_at", "Starts at (optional)", "datetime-local", value=start, hint=hint, required=False),
    ]


def tournament_forms(own: Mapping[str, EventForm[C]], noun: str) -> dict[str, EventForm]:
    """A game's `own`, and those of every series."""
    withdrawn = "It is withdrawn, with its result. Void this in the log to bring it back."
    return {
        **own,
        MatchCancelled.kind: EventForm(f"Cancel a {noun}", withdrawn, "It is cancelled.", _cancel_inputs),
        PrivacyChanged.kind: EventForm(
            "Make it private or public", "That covers the past too.", inputs=_privacy_inputs
        ),
        VenueChanged.kind: QuickForm("Set the venue and date", "They are for the sheets.", inputs=_venue_inputs),
        **COMMON_FORMS,
    }


SERIES_MATCH_FORMS: dict[str, EventForm[MeetingContext]] = {
    "event_voided": VOID,
    "insert": INSERT,
    WinnerRuled.kind: OwnForm(
        "Rule on the result",
        "A ruling stands over anything else recorded, and settles any dispute.",
        "The ruling is stored.",
        lambda context: winner_inputs(context.state.fixture),
        is_for_players=False,
    ),
    ResultChallenged.kind: OwnForm(
        "Challenge the result",
        "A judge will look into it. The result stands until then.",
        "A judge will look into it.",
        lambda _: [Input("player", "", "hidden", value=chosen("player")), Input("reason", "What is wrong?")],
    ),
}
