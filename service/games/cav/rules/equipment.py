"""Who may carry what, and what is no longer in the game."""

from collections.abc import Iterator

from service.domain.words import listed
from service.games.cav.rules.choices import CavKind, CavMovement
from service.games.cav.rules.force import CavForce, CavModel
from service.games.cav.rules.gear import Gear, carried, fitted, is_in_the_errata
from service.games.cav.rules.names import bare
from service.games.cav.rules.rule import Broken, Kept, Rule, RuleOutcome, Undecided, decided, wanting

ORBITAL_DAMAGE_TRACK = 4
DOUBLE_TIME_MOVE = 11
MOST_NAMED = 40

LAUNCHER_CARRIER = Rule(
    "launcher_carrier", "p. 111", "Cruise missile launchers are for aircraft, quad CAVs and vehicles."
)
GRENADE_CARRIER = Rule("grenade_carrier", "p. 117", "Grenades are for infantry.")
ENGINEER_CARRIER = Rule("combat_engineer_carrier", "p. 126", "Combat Engineer is for CAVs and vehicles.")
FIST_CARRIER = Rule("fist_carrier", "p. 126", "FIST and FIST 1 are for aircraft, infantry, quad CAVs and vehicles.")
ORBITAL_FLIGHT = Rule(
    "orbital_flight", "p. 122", "Orbital Flight is for fixed-wing aircraft of damage track 4 or more."
)
DOUBLE_TIME = Rule("double_time", "p. 126", "Double-Time needs a move of 11 or more.")
SPECIALIST_TASK = Rule("specialist_task", "p. 37", "Specialist is no longer a task.")
LAUNCHER_ATTRIBUTE = Rule("launcher_attribute", "p. 122", "Launcher is no longer an attribute.")
EQUIPMENT = Rule("equipment", "throughout", "Equipment is checked by the names that the errata give it.")

_FIST = (FIST_CARRIER, {CavKind.AIRCRAFT, CavKind.INFANTRY, CavKind.QUAD_CAV, CavKind.VEHICLE})
CARRIERS = {
    Gear.CRUISE_MISSILE_LAUNCHER: (LAUNCHER_CARRIER, {CavKind.AIRCRAFT, CavKind.QUAD_CAV, CavKind.VEHICLE}),
    Gear.GRENADE: (GRENADE_CARRIER, {CavKind.INFANTRY}),
    Gear.COMBAT_ENGINEER: (ENGINEER_CARRIER, {CavKind.CAV, CavKind.QUAD_CAV, CavKind.VEHICLE}),
    Gear.FIST: _FIST,
    Gear.FIST_1: _FIST,
}
RULES = (
    *(LAUNCHER_CARRIER, GRENADE_CARRIER, ENGINEER_CARRIER, FIST_CARRIER),
    *(ORBITAL_FLIGHT, DOUBLE_TIME, SPECIALIST_TASK, LAUNCHER_ATTRIBUTE, EQUIPMENT),
)


def restrictions(force: CavForce) -> Iterator[RuleOutcome]:
    for model in force.models:
        yield from _by_kind(model)
        if fitted(model, Gear.ORBITAL_FLIGHT):
            yield _orbital_flight(model)
        if fitted(model, Gear.DOUBLE_TIME):
            yield _double_time(model)


def deletions(force: CavForce) -> Iterator[RuleOutcome]:
    for model in force.models:
        tasks = [model.task or "", *(item.name for item in carried(model) if item.name.casefold().startswith("task"))]
        if "specialist" in map(bare, tasks):
            remedy = "Use the Specialist attribute, which does the same."
            yield Broken(SPECIALIST_TASK, model, f"{model.id} has the Specialist task.", remedy)
        elif model.task:
            yield Kept(SPECIALIST_TASK, model)
        if fitted(model, Gear.LAUNCHER):
            remedy = "Remove it. The Cruise Missile Launcher weapon takes its place."
            yield Broken(LAUNCHER_ATTRIBUTE, model, f"{model.id} has Launcher.", remedy)
        elif model.attributes or model.equipment:
            yield Kept(LAUNCHER_ATTRIBUTE, model)


def unknown_names(force: CavForce) -> Iterator[RuleOutcome]:
    unknown = [
        (model, item.name) for model in force.models for item in carried(model) if not is_in_the_errata(item.name)
    ]
    names = listed(dict.fromkeys(f"'{name}'" for _, name in unknown), "or", MOST_NAMED)
    detail = f"The errata do not name {names}. Correct any misspelling, and check the rest against the rulebook."
    return (Undecided(EQUIPMENT, model, detail) for model, _ in unknown)


def _by_kind(model: CavModel) -> Iterator[RuleOutcome]:
    for gear, (rule, kinds) in CARRIERS.items():
        if fitted(model, gear):
            detail = f"{model.id} has {gear}, which {model.kind.plural} may not take."
            remedy = "Remove it, or move it to a model that may."
            yield decided(rule, model, detail, remedy, is_kept=model.kind in kinds)


def _orbital_flight(model: CavModel) -> RuleOutcome:
    remedy = "Remove Orbital Flight."
    if model.kind is not CavKind.AIRCRAFT or model.movement_class not in (None, CavMovement.FIXED_WING):
        return Broken(ORBITAL_FLIGHT, model, f"{model.id} is not a fixed-wing aircraft.", remedy)
    if model.damage_track and model.damage_track < ORBITAL_DAMAGE_TRACK:
        return Broken(ORBITAL_FLIGHT, model, f"{model.id} has damage track {model.damage_track}.", remedy)
    if model.movement_class and model.damage_track:
        return Kept(ORBITAL_FLIGHT, model)
    return wanting(ORBITAL_FLIGHT, model, movement_class=model.movement_class, damage_track=model.damage_track)


def _double_time(model: CavModel) -> RuleOutcome:
    if model.move is None:
        return wanting(DOUBLE_TIME, model, move=None)
    detail, remedy = f"{model.id} has move {model.move}.", "Remove Double-Time, or raise the move."
    return decided(DOUBLE_TIME, model, detail, remedy, is_kept=model.move >= DOUBLE_TIME_MOVE)
