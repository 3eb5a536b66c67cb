"""The forms that arrange a battle, give a side's sealed orders, and report a result from paper."""

from service.domain.refusals import Fault, Invalid
from service.domain.words import spelling
from service.games.battalion.rules.creating import SIDES_RULE, BattleArranged
from service.games.battalion.rules.orders import BattleOrdersGiven
from service.games.battalion.rules.places import LOST, BattleTable, PlatoonEnd
from service.games.battalion.rules.slips import HOW_IT_ENDED, BattleReported
from service.games.battalion.state import BattalionContext, BattleContext
from service.web import series_forms
from service.web.forms import NOBODY, Input, Values, by_name
from service.web.series_forms import Posted, chosen, own_form, winner_inputs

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


def _arranged(posted: Posted, _values: Values, context: BattalionContext) -> Posted:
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
    battle, side, was = context.state, _side_to_order(context), context.replaced
    tables = {each.company: each.table for each in was.orders} if isinstance(was, BattleOrdersGiven) else {}
    held_back = [company for company in battle.companies_of(side) if not company.table]
    heading = "holds these back" if held_back else "has held no company back"
    return [
        Input("side", "", "hidden", value=side),
        Input("", f"{battle.fixture.side_name(side)} {heading}", "heading"),
        *(Input(f"to/{each.id}", each.label, "select", ORDERS, tables.get(each.id, NOBODY)) for each in held_back),
    ]


def _ordered(posted: Posted, values: Values, context: BattleContext) -> Posted:
    tables = {company: values.get(f"to/{company}", NOBODY) for company in context.state.companies}
    return posted | {"orders": [{"company": each, "table": to} for each, to in tables.items() if to != NOBODY]}


def _result(context: BattleContext) -> list[Input]:
    battle, decision = context.state, context.state.decision
    endings = [(ending.value, words.capitalize()) for ending, words in HOW_IT_ENDED.items()]
    inputs = [
        *winner_inputs(battle.fixture, decision.top if decision else ()),
        Input("ending", "How it ended (optional)", "select", endings, decision and decision.decided_by, required=False),
        Input("turn", "In turn (optional)", "number", value=battle.turn if decision else "", required=False),
    ]
    ends = [(end.value, end.label.capitalize()) for end in PlatoonEnd]
    for company in () if decision else battle.companies.values():
        if platoons := [each for each in battle.platoons_of(company) if each.place not in LOST]:
            inputs.append(Input("", f"Where the platoons of {company.label} ended (optional)", "heading"))
            inputs += [
                Input(f"end/{company.id}/{each.id}", each.label, "select", ends, required=False, is_short=True)
                for each in platoons
            ]
    return inputs


def _reported(posted: Posted, values: Values, context: BattleContext) -> Posted:
    ends = [
        {"company": company, "platoon": platoon, "end": end}
        for company, platoon in context.state.platoons
        if (end := values.get(f"end/{company}/{platoon}"))
    ]
    return posted | {"platoons": ends}


ARRANGE = own_form(
    BattleArranged,
    "Arrange a battle",
    f"{SIDES_RULE} To take it back, cancel it.",
    _sides,
    _arranged,
    done="The battle is arranged.",
    is_for_players=False,
)
GIVE_ORDERS = own_form(
    BattleOrdersGiven,
    "Give sealed orders",
    "Give them for turn 1, even if nothing is to move. The other side sees them once it has given its own.",
    _orders,
    _ordered,
    done="The orders are in.",
)
REPORT = own_form(
    BattleReported,
    "Report the result",
    "For a battle that was kept on paper. It stands over whatever was logged, and only a judge can change it.",
    _result,
    _reported,
    done="The result is in.",
    refusals_at={"wrong_ending": "ending"},
)
