"""What the errata charge for equipment, and whether the list pays that."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, NamedTuple

from service.domain.fields import about
from service.domain.words import figure, listed
from service.games.cav.rules.choices import CavKind
from service.games.cav.rules.force import CavEquipment, CavForce, CavModel
from service.games.cav.rules.gear import Gear, carried, fitted, recognised
from service.games.cav.rules.rule import Rule, RuleOutcome, Undecided, decided, wanting

HALF = Decimal("0.5")


class Price(NamedTuple):
    """None where the errata give no figure."""

    rule: Rule
    hard_points: Decimal | int | None
    infantry_hard_points: Decimal | int | None
    threat: int | None


PRICES = {
    Gear.CRUISE_MISSILE_LAUNCHER: Price(
        Rule("launcher_cost", "p. 111", "A cruise missile launcher costs 4 HP and 0 TVP."), 4, 4, 0
    ),
    Gear.GRENADE: Price(Rule("grenade_cost", "p. 117", "A grenade costs 0.5 HP and 5 TVP."), HALF, HALF, 5),
    Gear.LIGHT_MORTAR: Price(Rule("light_mortar_cost", "p. 117", "Infantry's light mortar costs 1 HP."), None, 1, None),
    Gear.ORBITAL_FLIGHT: Price(
        Rule("orbital_flight_cost", "p. 122", "Orbital Flight costs 0.5 HP and 0 TVP."), HALF, HALF, 0
    ),
    Gear.COMBAT_ENGINEER: Price(
        Rule("combat_engineer_cost", "p. 126", "Combat Engineer has a special cost."), None, None, None
    ),
    Gear.FIST: Price(Rule("fist_cost", "p. 126", "FIST costs 2 HP (infantry 1) and 0 TVP."), 2, 1, 0),
    Gear.FIST_1: Price(Rule("fist_1_cost", "p. 126", "FIST 1 costs 3 HP (infantry 2) and 25 TVP."), 3, 2, 25),
}
RULES = tuple(price.rule for price in PRICES.values())


@dataclass(frozen=True)
class CavCost:
    """What the errata charge for a piece of equipment on this model, whatever the list states."""

    model: str
    equipment: str
    count: int
    hard_points: Annotated[Decimal | None, about("For one of them. Null where the errata give no figure.")]
    threat: Annotated[int | None, about("TVP, for one of them. Null where the errata give no figure.")]
    page: str


def costs_of(force: CavForce) -> tuple[CavCost, ...]:
    return tuple(_cost(model, item, gear) for model, item, gear in _priced(force))


def stated_costs(force: CavForce) -> Iterator[RuleOutcome]:
    for model in force.models:
        if fitted(model, Gear.MORTAR):
            detail = f"The errata price only the light mortar. If it is one, name it '{Gear.LIGHT_MORTAR}'."
            yield Undecided(PRICES[Gear.LIGHT_MORTAR].rule, model, detail)
    for model, item, gear in _priced(force):
        rule, cost = PRICES[gear].rule, _cost(model, item, gear)
        unpriced, unstated = [], []
        for field, unit in (("hard_points", "HP"), ("threat", "TVP")):
            stated, due = getattr(item, field), getattr(cost, field)
            if due is None:
                unpriced.append(unit)
            elif stated is None:
                unstated.append(field)
            else:
                detail = f"{model.id} pays {figure(stated)} {unit} for each {gear}."
                yield decided(rule, model, detail, f"Make it {figure(due)} {unit}.", is_kept=stated == due)
        if unstated:
            yield wanting(rule, model, **dict.fromkeys(unstated))
        if unpriced:
            yield Undecided(rule, model, f"The errata give no {listed(unpriced, 'or')} figure for it on such a model.")


def _priced(force: CavForce) -> Iterator[tuple[CavModel, CavEquipment, Gear]]:
    for model in force.models:
        for item in carried(model):
            if (gear := recognised(item.name)) and gear in PRICES:
                yield model, item, gear


def _cost(model: CavModel, item: CavEquipment, gear: Gear) -> CavCost:
    price = PRICES[gear]
    points = price.infantry_hard_points if model.kind is CavKind.INFANTRY else price.hard_points
    hard_points = None if points is None else Decimal(points)
    return CavCost(model.id, gear.value, item.count, hard_points, price.threat, price.rule.page)
