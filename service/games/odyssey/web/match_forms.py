"""What can be done to one match from a form."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from service.domain.event import AnyEvent
from service.domain.words import figure
from service.games.odyssey.rules.match.oddities import queries
from service.games.odyssey.rules.match.slips import SlipSubmitted
from service.games.odyssey.state import TableContext
from service.games.odyssey.web.insertions import insertion, replace_instead
from service.games.odyssey.web.schemas import MATCH_EVENTS
from service.web.event_forms import VOID, EventForm
from service.web.forms import NOBODY, Input, Values, event_from

DRAW = "="  # in place of a winner. No id starts so


def _result(context: TableContext, *nobody: tuple[str, str]) -> list[Input]:
    """Filled in from the finished log if there is one, since that is what a replacement usually should say."""
    match = context.state
    known = match.logged_result() or match.slip
    inputs = [
        Input(
            "winner",
            "Winner",
            "select",
            [*match.fixture.names.items(), *[(DRAW, "Nobody: a draw")] * match.fixture.draws, *nobody],
            known and (DRAW if known.draw else known.winner),
            "Filled in from the log." if match.decision else "",
        )
    ]
    for player, name in match.fixture.names.items():
        for field, label, kind in (("objective_points", "objective points", "number"), ("mov", "MOV", "decimal")):
            value = figure(getattr(known.scores[player], field)) if known else ""
            inputs.append(Input(f"scores/{player}/{field}", f"{name}: {label}", kind, value=value))
    return inputs


def _slip(context: TableContext) -> list[Input]:
    match = context.state
    boxes = [(player, f"{name} drops") for player, name in match.fixture.names.items()]
    return [*_result(context), Input("drops", "Ticked on the slip", "checks", boxes, match.slip_drops, required=False)]


def _queries(events: Sequence[AnyEvent], context: TableContext) -> list[str]:
    slips = (event for event in events if isinstance(event, SlipSubmitted))
    return [query for slip in slips for query in queries(context.tournament, context.state, slip)]


def _declared(values: Values, kind: str) -> dict[str, Any]:
    event = event_from(MATCH_EVENTS, values, type=kind)
    winner = event.get("winner")
    return event | {"winner": None, "draw": winner == DRAW} if winner in (NOBODY, DRAW) else event


def _replacement_slip(values: Values, context: TableContext) -> list[dict[str, Any]]:
    old = [entry.seq for entry in context.timeline.counted() if isinstance(entry.event, SlipSubmitted)]
    voids = [event_from(MATCH_EVENTS, values, type="event_voided", target=seq, with_drops=True) for seq in old]
    return [*voids, _declared(values, "slip_submitted")]


MATCH_FORMS = {
    "event_voided": replace(VOID, advice=replace_instead),
    "insert": EventForm(
        "Correct the log",
        "The action counts as if it had been entered at that point.",
        "The correction is stored.",
        events=insertion,
    ),
    "slip_submitted": EventForm(
        "Enter or replace the slip",
        "An earlier one stays in the log, voided. A drop that only the earlier one ticked is taken back.",
        "The slip is stored.",
        _slip,
        events=_replacement_slip,
        refusals_at={"slip_impossible": "winner", "draw_not_level": "winner"},
        queries=_queries,
    ),
    "result_ruled": EventForm(
        "Rule on the result",
        "A ruling stands over both the slip and the log.",
        "The ruling is stored.",
        lambda context: _result(context, (NOBODY, "Nobody: both lose")),
        events=lambda values, _: [_declared(values, "result_ruled")],
        refusals_at={"draw_not_level": "winner"},
    ),
    "match_forfeited": EventForm(
        "Record a forfeit",
        "Leaving or conceding gives the opponent a full win; not showing, a modified win.",
        "The forfeit is stored.",
        lambda context: [
            Input("player", "Who forfeits", "select", list(context.state.fixture.names.items())),
            Input(
                "cause", "Why", "select", [("no_show", "Did not show"), ("left_table", "Left the table, or conceded")]
            ),
        ],
    ),
}
