"""A doctrine needs its faction's force structure, of which the errata show only a few corners."""

from collections.abc import Iterator

from service.domain.words import counted
from service.games.cav.rules.choices import CavFaction, CavKind, CavSquadType
from service.games.cav.rules.force import CavForce, CavSquad
from service.games.cav.rules.gear import Gear, fitted
from service.games.cav.rules.rule import Broken, Kept, Rule, RuleOutcome, Undecided, decided, wanting

DOCTRINE = Rule(
    "doctrine", "p. 39", "A doctrine needs a faction, and that faction's structure in all but Specialist squads."
)
ADON_TROOP = Rule("adon_troop", "pp. 39, 70", "Under a doctrine, an Adon troop is 4 CAVs or 4 vehicles.")
RACH_SQUAD = Rule("rach_squad", "p. 39", "Under a doctrine, a Rach attack squad is not 4 CAVs with 2 vehicles.")
MALVERNISS_MORTARS = Rule("malverniss_mortars", "p. 82", "Under a doctrine, a Malverniss mortar platoon is 6 models.")
TERRAN_MORTARS = Rule("terran_mortars", "p. 91", "Under a doctrine, a Terran mortar platoon is 5 models.")
RULES = (DOCTRINE, ADON_TROOP, RACH_SQUAD, MALVERNISS_MORTARS, TERRAN_MORTARS)

MORTAR_PLATOONS = {CavFaction.MALVERNISS: (MALVERNISS_MORTARS, 6), CavFaction.TERRAN: (TERRAN_MORTARS, 5)}
_OR_NO_DOCTRINE = "or give up the doctrine."


def structure(force: CavForce) -> Iterator[RuleOutcome]:
    has_faction = force.faction not in (None, CavFaction.INDEPENDENT)
    if force.doctrine is None and has_faction:
        yield wanting(DOCTRINE, force, doctrine=None)
    if not force.doctrine:
        return
    if force.faction is None:
        yield wanting(DOCTRINE, force, faction=None)
    elif not has_faction:
        yield Broken(DOCTRINE, force, "The force is independent.", f"Build it to a faction, {_OR_NO_DOCTRINE}")
    else:
        yield from (_squad(force.faction, squad) for squad in force.squads)


def _squad(faction: CavFaction, squad: CavSquad) -> RuleOutcome:
    if squad.type is CavSquadType.SPECIALIST:
        return Kept(DOCTRINE, squad)
    kinds = [model.kind for model in squad.models]
    cavs, vehicles = kinds.count(CavKind.CAV) + kinds.count(CavKind.QUAD_CAV), kinds.count(CavKind.VEHICLE)
    detail = f"{squad.id} has {counted(cavs, 'CAV')} and {counted(vehicles, 'vehicle')}."
    if faction is CavFaction.ADON and cavs + vehicles == len(kinds):
        is_a_troop = (cavs, vehicles) in ((4, 0), (0, 4))
        return decided(ADON_TROOP, squad, detail, f"Make it 4 of one kind, {_OR_NO_DOCTRINE}", is_kept=is_a_troop)
    if faction is CavFaction.RACH and squad.type is CavSquadType.ATTACK and (cavs, vehicles) == (4, 2):
        return Broken(RACH_SQUAD, squad, detail, f"Build it to the rulebook's Rach structure, {_OR_NO_DOCTRINE}")
    if faction in MORTAR_PLATOONS and _is_mortar_platoon(squad):
        rule, size = MORTAR_PLATOONS[faction]
        detail = f"{squad.id} has {counted(len(kinds), 'mortar model')}."
        return decided(rule, squad, detail, f"Make it {size}, {_OR_NO_DOCTRINE}", is_kept=len(kinds) == size)
    return Undecided(
        DOCTRINE, squad, f"The errata give no {faction.title()} structure for such a squad. See the rulebook."
    )


def _is_mortar_platoon(squad: CavSquad) -> bool:
    return all(
        model.kind is CavKind.INFANTRY and fitted(model, Gear.MORTAR, Gear.LIGHT_MORTAR) for model in squad.models
    )
