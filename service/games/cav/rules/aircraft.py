"""The table of an aircraft's base move and armour."""

from collections.abc import Iterator

from service.domain.words import listed
from service.games.cav.rules.choices import CavChassis, CavKind, CavMovement
from service.games.cav.rules.force import CavForce, CavModel
from service.games.cav.rules.missiles import base_armor
from service.games.cav.rules.rule import Broken, Kept, Rule, RuleOutcome, wanting

AIRCRAFT_TABLE = Rule(
    "aircraft_table", "p. 106", "An aircraft's base move and armour are a pair listed for its class and chassis."
)
RULES = (AIRCRAFT_TABLE,)

_FASTEST_ULTRA_LIGHT = {CavMovement.ROTORCRAFT: (16, 2), CavMovement.VTOL: (20, 1), CavMovement.FIXED_WING: (24, 0)}


def pairs(movement: CavMovement, chassis: CavChassis) -> list[tuple[int, int]]:
    """The table is regular: a point of armour costs 1 move by way of a larger chassis, and 2 within a chassis."""
    (move, armor), size = _FASTEST_ULTRA_LIGHT[movement], list(CavChassis).index(chassis)
    return [(move - size - 2 * option, armor + size + option) for option in range(3)]


def table(force: CavForce) -> Iterator[RuleOutcome]:
    return (_pair(model) for model in force.models if model.kind is CavKind.AIRCRAFT)


def _pair(model: CavModel) -> RuleOutcome:
    movement, chassis, move, armor = model.movement_class, model.chassis, model.move, base_armor(model)
    if movement is None or chassis is None or move is None or armor is None:
        return wanting(AIRCRAFT_TABLE, model, movement_class=movement, chassis=chassis, move=move, base_armor=armor)
    if (move, armor) in pairs(movement, chassis):
        return Kept(AIRCRAFT_TABLE, model)
    worked_back = " before its launcher" * (model.base_armor is None and armor != model.armor)
    choices = listed((f"{move}/{armor}" for move, armor in pairs(movement, chassis)), "or")
    detail = f"{model.id} has move {move} and armour {armor}{worked_back}."
    return Broken(AIRCRAFT_TABLE, model, detail, f"Make its base move/armour {choices}.")
