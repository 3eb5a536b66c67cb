"""Cruise missiles: what a launcher does to its model, and what a force needs in order to fire one."""

from collections.abc import Iterator

from service.games.cav.rules.force import CavForce, CavModel
from service.games.cav.rules.gear import Gear, fitted
from service.games.cav.rules.rule import Broken, Kept, Rule, RuleOutcome, Undecided, decided, wanting

MOST_LAUNCHERS = 2
ARMOR_PENALTY = 2
_SIDEBAR = "cruise missile sidebar"  # the one entry that has no page number

LAUNCHER_COUNT = Rule("launcher_count", "p. 111", "A model has at most 2 cruise missile launchers.")
LAUNCHER_MATCHED = Rule("launcher_matched", "p. 111", "Cruise missile launchers are never matched.")
LAUNCHER_ARMOR = Rule("launcher_armor", "p. 111", "Carrying cruise missile launchers takes 2 off base armour, once.")
MISSILE_FIST = Rule("missile_fist", _SIDEBAR, "Firing cruise missiles needs a model with FIST.")
MISSILE_PACKAGE = Rule("missile_package", _SIDEBAR, "Firing cruise missiles needs the Air strike package.")
RULES = (LAUNCHER_COUNT, LAUNCHER_MATCHED, LAUNCHER_ARMOR, MISSILE_FIST, MISSILE_PACKAGE)


def launchers(force: CavForce) -> Iterator[RuleOutcome]:
    for model in force.models:
        if not (mounted := fitted(model, Gear.CRUISE_MISSILE_LAUNCHER)):
            continue
        count, is_matched = sum(item.count for item in mounted), any(item.matched for item in mounted)
        excess = count - MOST_LAUNCHERS
        yield decided(LAUNCHER_COUNT, model, f"{model.id} has {count}.", f"Remove {excess}.", is_kept=excess <= 0)
        yield decided(
            LAUNCHER_MATCHED, model, f"{model.id} has them matched.", "Mount them unmatched.", is_kept=not is_matched
        )
        yield _armor(model)


def support(force: CavForce) -> Iterator[RuleOutcome]:
    """A missile may start from the table's edge and a launcher may stand idle, so neither implies the other."""
    if force.cruise_missiles:
        yield from (_fist(force), _package(force))
    elif force.cruise_missiles is None and (
        force.air_strike_package or any(fitted(model, Gear.CRUISE_MISSILE_LAUNCHER) for model in force.models)
    ):
        yield from (wanting(rule, force, cruise_missiles=None) for rule in (MISSILE_FIST, MISSILE_PACKAGE))


def base_armor(model: CavModel) -> int | None:
    """As stated, or else worked back from `armor`. A launcher's 0 may have been stopped there, so it tells nothing."""
    if model.base_armor is not None:
        return model.base_armor
    if fitted(model, Gear.CRUISE_MISSILE_LAUNCHER):
        return model.armor + ARMOR_PENALTY if model.armor else None
    return model.armor


def _armor(model: CavModel) -> RuleOutcome:
    if model.base_armor is None or model.armor is None:
        return wanting(LAUNCHER_ARMOR, model, base_armor=model.base_armor, armor=model.armor)
    due = model.base_armor - ARMOR_PENALTY
    if model.armor != max(due, 0):
        detail = f"{model.id} has armour {model.armor} from a base of {model.base_armor}."
        return Broken(LAUNCHER_ARMOR, model, detail, f"Make its armour {max(due, 0)}.")
    if due < 0:
        return Undecided(LAUNCHER_ARMOR, model, "Armour would fall below 0, and the errata do not say whether it may.")
    return Kept(LAUNCHER_ARMOR, model)


def _fist(force: CavForce) -> RuleOutcome:
    if any(fitted(model, Gear.FIST, Gear.FIST_1) for model in force.models):
        return Kept(MISSILE_FIST, force)
    return Broken(MISSILE_FIST, force, "No model has FIST or FIST 1.", "Give one FIST, or do without cruise missiles.")


def _package(force: CavForce) -> RuleOutcome:
    if force.air_strike_package is None:
        return wanting(MISSILE_PACKAGE, force, air_strike_package=None)
    remedy = "Put part of the threat value pool into it, or do without cruise missiles."
    return decided(MISSILE_PACKAGE, force, "The force does not have it.", remedy, is_kept=force.air_strike_package)
