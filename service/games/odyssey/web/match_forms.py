"""What can be done to one match from a form."""

from collections.abc import Sequence
from dataclasses import replace

from service.domain.event import AnyEvent, Payload
from service.games.odyssey.rules.match.oddities import queries
from service.games.odyssey.rules.match.slips import SlipSubmitted
from service.games.odyssey.state import TableContext
from service.games.odyssey.web.insertions import insertion, replace_instead
from service.games.odyssey.web.result_form import REFUSALS_AT, box_inputs, by_pointer, declared, result_inputs
from service.web.event_forms import INSERT, VOID, EventForm, void_from
from service.web.forms import NOBODY, Input, Values


def _result(context: TableContext, *nobody: tuple[str, str]) -> list[Input]:
    """Filled in from the finished log if there is one, since that is what a replacement usually should say."""
    match = context.state
    hint = "Filled in from the log." if match.decision else ""
    return result_inputs(match.fixture, match.logged_result() or match.declared, *nobody, hint=hint)


def _slip(context: TableContext) -> list[Input]:
    match, table = context.state, context.state.fixture
    ticks = [(player, f"{name} drops") for player, name in table.names.items()]
    stored = context.counted(SlipSubmitted).values()
    boxes = box_inputs(table, by_pointer(table.names), next((by_pointer(slip.scores) for slip in stored), None))
    return [
        *_result(context),
        Input("drops", "Ticked on the slip", "checks", ticks, match.slip_drops, required=False),
        *[Input("", "Only if objective points are level", "heading")] * bool(boxes),
        *boxes,
    ]


def _queries(events: Sequence[AnyEvent], context: TableContext) -> list[str]:
    slips = (event for event in events if isinstance(event, SlipSubmitted))
    return [query for slip in slips for query in queries(context.tournament, context.state, slip)]


def _replacement_slip(values: Values, context: TableContext) -> list[Payload]:
    voids = [void_from(values, target=seq, with_drops=True) for seq in context.counted(SlipSubmitted)]
    return [*voids, declared(values, "slip_submitted")]


MATCH_FORMS: dict[str, EventForm[TableContext]] = {
    "event_voided": replace(VOID, advice=replace_instead),
    "insert": replace(INSERT, events=insertion),
    "slip_submitted": EventForm(
        "Enter or replace the slip",
        "An earlier one stays in the log, voided. A drop that only the earlier one ticked is taken back.",
        "The slip is stored.",
        _slip,
        events=_replacement_slip,
        refusals_at=REFUSALS_AT,
        queries=_queries,
    ),
    "result_ruled": EventForm(
        "Rule on the result",
        "A ruling stands over the slip, the players' reports and the log, and closes any contest.",
        "The ruling is stored.",
        lambda context: _result(context, (NOBODY, "Nobody: both lose")),
        events=lambda values, _: [declared(values, "result_ruled")],
        refusals_at=REFUSALS_AT,
    ),
    "contest_dismissed": EventForm(
        "Close the contest",
        "The result stays as it is now. If it is wrong, correct it first. The players can read your reason.",
        "The contest is closed.",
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
