"""The forms of a series' match that every game has, and what a game's own are made with."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from flask import request

from service.domain.event import AnyEvent
from service.domain.series.events import ResultChallenged, WinnerRuled
from service.domain.series.state import Meeting
from service.http.event_schemas import one_of
from service.web.event_forms import VOID, EventForm, MatchContext, in_place
from service.web.forms import NOBODY, Input, Values, event_from

Posted = dict[str, Any]


def own_form(
    kind: type[AnyEvent],
    title: str,
    explanation: str,
    inputs: Callable[[Any], Sequence[Input]],
    complete: Callable[[Posted, Values, Any], Posted] = lambda posted, _values, _context: posted,
    *,
    done: str = "It is recorded.",
    refusals_at: Mapping[str, str] | None = None,
    is_for_players: bool = True,
) -> EventForm:
    """An input that is named after a field fills that field. `complete` makes the event of those and any others."""

    def events(values: Values, context: Any) -> list[Posted]:
        return in_place(complete(event_from(one_of(kind), values, type=kind.kind), values, context), values)

    return EventForm(
        title,
        explanation,
        done,
        inputs,
        is_long=True,  # and a secret stays out of the browser's history
        events=events,
        refusals_at=refusals_at or {},
        is_for_players=is_for_players,
    )


def chosen(name: str) -> str:
    """A field that the button which opened a form has decided. The form carries it on in a hidden input."""
    return request.values.get(name, "")


def winner_inputs(meeting: Meeting, top: Sequence[str] = ()) -> list[Input]:
    """`top` is the side that won, or those that drew, to start from."""
    sides = [(side, meeting.side_name(side)) for side in meeting.sides]
    start = "" if not top else top[0] if len(top) == 1 else NOBODY
    winner = Input("winner", "Winner", "select", [*sides, *[(NOBODY, "A draw")] * meeting.has_draws], start)
    among = Input(
        "drawn_by", "In a draw between only some: who", "checks", sides, top if start == NOBODY else (), required=False
    )
    return [winner, *[among] * (len(sides) > 2)]


def _insertion(values: Values, context: MatchContext[Any, Any]) -> list[Posted]:
    return in_place(event_from(one_of(*context.kinds), values), values)


SERIES_MATCH_FORMS = {
    "event_voided": VOID,
    "insert": EventForm(
        "Correct the log",
        "The action counts as if it had been entered at that point.",
        "The correction is stored.",
        events=_insertion,
    ),
    WinnerRuled.kind: own_form(
        WinnerRuled,
        "Rule on the result",
        "A ruling stands over anything else recorded, and settles any dispute.",
        lambda context: winner_inputs(context.state.fixture),
        done="The ruling is stored.",
        is_for_players=False,
    ),
    ResultChallenged.kind: own_form(
        ResultChallenged,
        "Challenge the result",
        "A judge will look into it. The result stands until then.",
        lambda _: [Input("player", "", "hidden", value=chosen("player")), Input("reason", "What is wrong?")],
        done="A judge will look into it.",
    ),
}
