"""What a squad holds, and where its leaders ride."""

from collections.abc import Iterator, Sequence

from service.domain.words import counted, listed
from service.games.cav.rules.choices import CavKind, CavSquadType
from service.games.cav.rules.force import CavForce, CavModel
from service.games.cav.rules.gear import Gear, fitted
from service.games.cav.rules.rule import Broken, Kept, Rule, RuleOutcome, Undecided

CAVS_AND_VEHICLES = frozenset({CavKind.CAV, CavKind.QUAD_CAV, CavKind.VEHICLE})
FEWEST, MOST = 4, 6

ATTACK_SQUAD = Rule(
    "attack_squad", "pp. 39–40", "An attack squad is 4 to 6 CAVs or vehicles. A Bulky model counts as one."
)
OFFICER = Rule("officer", "p. 133", "An officer rides a model with the squad's highest damage track.")
NCO = Rule("nco", "p. 132", "An NCO rides a model with the highest damage track still available in the squad.")
RULES = (ATTACK_SQUAD, OFFICER, NCO)


def attack_squads(force: CavForce) -> Iterator[RuleOutcome]:
    for squad in force.squads:
        if squad.type is not CavSquadType.ATTACK:
            continue
        strangers = [model for model in squad.models if model.kind not in CAVS_AND_VEHICLES]
        for model in strangers:
            detail = f"{model.id} is in an attack squad, which takes no {model.kind.plural}."
            yield Broken(ATTACK_SQUAD, model, detail, "Move it to another type of squad.")
        size = len(squad.models) - len(strangers)
        detail = f"{squad.id} has {counted(size, 'CAV or vehicle', 'CAVs or vehicles')}."
        if size < FEWEST:
            yield Broken(ATTACK_SQUAD, squad, detail, f"Add at least {FEWEST - size}.")
        elif size > MOST:
            yield Broken(ATTACK_SQUAD, squad, detail, f"Take out at least {size - MOST}.")
        else:
            yield Kept(ATTACK_SQUAD, squad)


def leaders(force: CavForce) -> Iterator[RuleOutcome]:
    for squad in force.squads:
        available = [model for model in squad.models if not fitted(model, Gear.OFFICER, Gear.NCO)]
        for model in squad.models:
            if fitted(model, Gear.OFFICER):
                yield _seat(OFFICER, "officer", model, squad.models)
            if fitted(model, Gear.NCO):
                yield _seat(NCO, "NCO", model, available)


def _seat(rule: Rule, leader: str, model: CavModel, choices: Sequence[CavModel]) -> RuleOutcome:
    others = {other.id: other.damage_track for other in choices if other is not model}
    highest = max(filter(None, others.values()), default=0)
    if model.damage_track and model.damage_track < highest:
        better = listed((other for other, track in others.items() if track == highest), "or", most=6)
        detail = (
            f"The {leader} rides {model.id}, with damage track {model.damage_track}, but the squad has a {highest}."
        )
        return Broken(rule, model, detail, f"Move the {leader} to {better}, and cost the upgrade there.")
    if others and None in (model.damage_track, *others.values()):
        return Undecided(rule, model, "Give 'damage_track' for every model of the squad to have it checked.")
    return Kept(rule, model)
