"""The forms that arrange a battle, and give a side's sealed orders."""

from collections.abc import Sequence

from service.domain.event import AnyEvent, Payload
from service.domain.refusals import Fault, Invalid
from service.domain.words import spelling
from service.games.battalion.rules.creating import SIDES_RULE
from service.games.battalion.rules.orders import BattleOrdersGiven
from service.games.battalion.rules.places import BattleTable
from service.games.battalion.state import BattalionContext, BattleContext
from service.web import series_forms
from service.web.forms import NOBODY, Input, Values, by_name
from service.web.series_forms import OwnForm, chosen

SIDE_NAMES = {"first": "Red", "second": "Blue"}
ORDERS = [(NOBODY, "Stays back"), *((table.value, f"Reinforces {table.label}") for table in BattleTable)]


def _sides(context: BattalionContext) -> list[Input]:
    players = by_name(context.tournament.display_names(), context.tournament.players)
    return [
        each
        for at, (which, name) in enumerate(SIDE_NAMES.items())
        for each in (
            Input(f"sides/{at}/name", f"The {which} side's name", value=name),
            Input(f"sides/{at}/commander", f"The {which} side's commander-in-chief", "select", players),
            Input(f"sides/{at}/players", f"The {which} side's other players", "checks", players, required=False),
        )
    ]


def _arranged(posted: Payload, _values: Values, context: BattalionContext) -> Payload:
    sides = posted.get("sides", [])
    for side in (each for each in sides if "commander" in each):
        side["players"] = list(dict.fromkeys([side["commander"], *side["players"]]))
    names = [spelling(side["name"]) for side in sides if "name" in side]
    if len(set(names)) < len(names):
        raise Invalid([Fault("/sides/1/name", "Both sides have this name. Give each its own.")])
    return series_forms.with_ids(posted, context, prefix="b")


def _side_to_order(context: BattleContext) -> str:
    battle = context.state
    if context.player:
        return battle.fixture.side_of(context.player)
    sides = battle.fixture.sides
    wanted = [chosen("side"), *(side for side in sides if side not in battle.orders), *sides]
    return next(side for side in wanted if side in sides)


def _orders(context: BattleContext) -> list[Input]:
    battle, side, was = context.state, _side_to_order(context), context.replacing(BattleOrdersGiven)
    tables = {each.company: each.table for each in was.orders} if was else {}
    held_back = [company for company in battle.companies_of(side) if not company.table]
    heading = "holds these back" if held_back else "has held no company back"
    return [
        Input("side", "", "hidden", value=side),
        Input("", f"{battle.fixture.side_name(side)} {heading}", "heading"),
        *(Input(f"to/{each.id}", each.label, "select", ORDERS, tables.get(each.id, NOBODY)) for each in held_back),
    ]


def _ordered(posted: Payload, values: Values, context: BattleContext) -> Payload:
    tables = {company: values.get(f"to/{company}", NOBODY) for company in context.state.companies}
    return posted | {"orders": [{"company": each, "table": to} for each, to in tables.items() if to != NOBODY]}


def _changed_orders(made: Sequence[AnyEvent], context: BattleContext) -> list[str]:
    """For the judge alone. The entry's own words keep the orders sealed, so they would show no change."""
    was, now = context.replaced, made[-1]
    if not (isinstance(was, BattleOrdersGiven) and isinstance(now, BattleOrdersGiven)):
        return []
    before, after = ({order.company: order.table for order in each.orders} for each in (was, now))
    return [
        f"{company.label} now {_deed(after.get(id_))}. In the entry replaced, it {_deed(before.get(id_))}."
        for id_, company in context.state.companies.items()
        if before.get(id_) != after.get(id_)
    ]


def _deed(table: BattleTable | None) -> str:
    return f"reinforces {table.label}" if table else "stays back"


ARRANGE = OwnForm(
    "Arrange a battle",
    f"{SIDES_RULE} To take it back, cancel it.",
    "The battle is arranged.",
    _sides,
    complete=_arranged,
    is_for_players=False,
)
GIVE_ORDERS = OwnForm(
    "Give sealed orders",
    "Give them for turn 1, even if nothing is to move. The other side sees them once it has given its own.",
    "The orders are in.",
    _orders,
    complete=_ordered,
    queries=_changed_orders,
)
