"""The form of a result from paper. If the battle has one already, it starts from that and replaces it."""

from collections.abc import Iterator, Sequence

from service.domain.event import AnyEvent, Payload
from service.games.battalion.rules.places import LOST, PlatoonEnd
from service.games.battalion.rules.slips import HOW_IT_ENDED, BattleReported
from service.games.battalion.rules.state import Battle
from service.games.battalion.state import BattleContext
from service.web.event_forms import EventForm, void_from
from service.web.forms import Input, Values, payload_of
from service.web.series_forms import winner_inputs

ENDINGS = [(ending.value, words.capitalize()) for ending, words in HOW_IT_ENDED.items()]
ENDS = [(end.value, end.label.capitalize()) for end in PlatoonEnd]


def _inputs(context: BattleContext) -> list[Input]:
    """They start from an earlier report, or else from a finished log."""
    battle, decision = context.state, context.state.slip or context.state.decision
    ending, turn = (decision.decided_by, battle.turn) if decision else ("", 0)
    if earlier := next(iter(context.counted(BattleReported).values()), None):
        ending, turn = earlier.ending or "", earlier.turn or 0
    return [
        *winner_inputs(battle.fixture, decision.top if decision else ()),
        Input("ending", "How it ended (optional)", "select", ENDINGS, ending, required=False),
        Input("turn", "In turn (optional)", "number", value=turn or "", required=False),
        *_end_inputs(battle),
    ]


def _end_inputs(battle: Battle) -> Iterator[Input]:
    """For each platoon that an earlier report has, or whose end the log does not tell."""
    for company in battle.companies.values():
        inputs = [
            Input(f"end/{company.id}/{each.id}", each.label, "select", ENDS, end, required=False, is_short=True)
            for each in battle.platoons_of(company)
            if (end := battle.reported.get(each.key)) or not (battle.decision or each.place in LOST)
        ]
        if inputs:
            yield Input("", f"Where the platoons of {company.label} ended (optional)", "heading")
            yield from inputs


def _events(values: Values, context: BattleContext) -> list[Payload]:
    voids = [void_from(values, target=seq) for seq in context.counted(BattleReported)]
    ends = [
        {"company": company, "platoon": platoon, "end": end}
        for company, platoon in context.state.platoons
        if (end := values.get(f"end/{company}/{platoon}"))
    ]
    return [*voids, payload_of(BattleReported, values, platoons=ends)]


def _changed_ends(made: Sequence[AnyEvent], context: BattleContext) -> list[str]:
    """The entry's own words only count them."""
    battle, now = context.state, made[-1]
    if not (battle.slip and isinstance(now, BattleReported)):
        return []
    return [
        f"{platoon.title} is now {_in_words(now.ends.get(key))}. It was {_in_words(battle.reported.get(key))}."
        for key, platoon in battle.platoons.items()
        if now.ends.get(key) != battle.reported.get(key)
    ]


def _in_words(end: PlatoonEnd | None) -> str:
    return end.label if end else "left out of the report"


REPORT = EventForm(
    "Report the result",
    "For a battle that was kept on paper. It stands over whatever was logged, and only a judge can change it.",
    "The result is in.",
    _inputs,
    is_long=True,
    events=_events,
    queries=_changed_ends,
    refusals_at={"wrong_ending": "ending"},
    is_for_players=True,
)
