"""Units being damaged, crippled and destroyed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from service.rules.event import Step
from service.rules.fields import Id, Malformed, about, matching
from service.rules.odyssey.match.action import Action, Owner
from service.rules.odyssey.match.cards import Marks, crippled_because, strength
from service.rules.odyssey.match.side import Condition, Side
from service.rules.odyssey.match.state import Match
from service.rules.odyssey.units import DAMAGE_VALUE, Card, Pips
from service.rules.refusals import Refusal
from service.rules.words import figure, listed

ByUnit = Annotated[Id | None, about("The unit that did it. The opponent is credited whatever the cause.")]
DamageValue = Annotated[str, matching(DAMAGE_VALUE, 'a damage value as text, such as "2" or "0*"')]

RULES = {
    Condition.WHOLE: "A unit is crippled with no armour and half its structure, no damage at range, or no movement.",
    Condition.CRIPPLED: "A crippled unit counts half its PV toward the opponent's MOV.",
    Condition.DESTROYED: "A destroyed unit counts all its PV toward the opponent's MOV, once.",
}
_READING_WORDS: dict[str, Callable[[Any], str]] = {
    "armor": "{} armour left".format,
    "structure": "{} structure left".format,
    "medium": "{} damage at medium range".format,
    "long": "{} damage at long range".format,
    "immobilized": lambda immobilized: "no movement" if immobilized else "movement left",
}


@dataclass(frozen=True)
class UnitCrippled(Action):
    """A unit is crippled. Crippling a cripple changes nothing."""

    kind = "unit_crippled"
    example = {"owner": "bo", "unit": "pike"}

    owner: Owner
    unit: Id
    by_unit: ByUnit = None

    def play(self, match: Match) -> Step:
        return _declare_loss(match, self.owner, self.unit, self.by_unit, Condition.CRIPPLED)


@dataclass(frozen=True)
class UnitDestroyed(Action):
    """A unit is destroyed, and takes no further event."""

    kind = "unit_destroyed"
    example = {"owner": "bo", "unit": "pike", "by_unit": "mule"}

    owner: Owner
    unit: Id
    by_unit: ByUnit = None

    def play(self, match: Match) -> Step:
        return _declare_loss(match, self.owner, self.unit, self.by_unit, Condition.DESTROYED)


@dataclass(frozen=True)
class UnitDamaged(Action):
    """What is left on a unit's card. The service reads from it whether the unit is crippled or destroyed."""

    kind = "unit_damaged"
    example = {"owner": "bo", "unit": "pike", "armor": 0, "structure": 3}

    owner: Owner
    unit: Id
    armor: Pips | None = None
    structure: Pips | None = None
    medium: DamageValue | None = None
    long: DamageValue | None = None
    immobilized: bool | None = None

    def __post_init__(self) -> None:
        if not self.readings():
            raise Malformed("armor", "Give at least one of armor, structure, medium, long and immobilized.")

    def readings(self) -> dict[str, Any]:
        return {name: value for name in Marks.__match_args__ if (value := getattr(self, name)) is not None}

    def play(self, match: Match) -> Step:
        victim, scorer = match.facing(self.owner)
        card = _vulnerable(victim, self.unit)
        start, readings, unit = Marks.fresh(card), self.readings(), victim.describe(card)
        before = victim.marks.get(card.id, start)
        for name, value in readings.items():
            _check_reading(unit, name, getattr(before, name), value)
        now = victim.marks[card.id] = replace(before, **readings)

        if now.structure == 0:
            return _lose(match, scorer, victim, card, Condition.DESTROYED, how=", no structure left")
        if victim.conditions[card.id] is Condition.WHOLE and (cause := crippled_because(start, now)):
            return _lose(match, scorer, victim, card, Condition.CRIPPLED, how=f", {cause}")
        marks = listed(_READING_WORDS[name](value) for name, value in readings.items())
        still = "still crippled" if victim.conditions[card.id] is Condition.CRIPPLED else "not crippled"
        return Step(RULES[Condition.WHOLE], f"{unit} has {marks}: {still}, so the score stands.")


def _check_reading(unit: str, name: str, before: int | str | None, now: int | str) -> None:
    if before is None:
        raise Refusal(
            "not_on_card", f"The card of {unit} has no {name} value. Post unit_crippled or unit_destroyed instead."
        )
    recovers = before and not now if name == "immobilized" else strength(now) > strength(before)
    if recovers:
        raise Refusal(
            "card_value_rises",
            f"A card only gets worse, and {name} of {unit} would go from {str(before).lower()} to {str(now).lower()}. "
            "If the earlier entry is wrong, void it.",
        )


def _vulnerable(victim: Side, unit: str) -> Card:
    card = victim.card(unit)
    if not card.on_board:
        raise Refusal("artillery_off_board", f"{victim.describe(card)} is off the board and cannot be harmed.")
    if victim.conditions[unit] is Condition.DESTROYED:
        raise Refusal(
            "unit_already_destroyed",
            f"{victim.describe(card)} was destroyed in turn {victim.lost_in_turn[unit]}. "
            "If it was not, void that entry.",
        )
    return card


def _declare_loss(match: Match, owner: str, unit: str, by_unit: str | None, condition: Condition) -> Step:
    victim, scorer = match.facing(owner)
    card = _vulnerable(victim, unit)
    how = ""
    if by_unit is not None:
        shooter = victim if by_unit in victim.cards and by_unit not in scorer.cards else scorer
        how = f", by {shooter.describe(shooter.card(by_unit))}"
    if victim.conditions[unit] is condition:
        return Step(RULES[condition], f"{victim.describe(card)} was crippled already, so the score stands.")
    return _lose(match, scorer, victim, card, condition, how)


def _lose(match: Match, scorer: Side, victim: Side, card: Card, condition: Condition, how: str) -> Step:
    if condition is Condition.CRIPPLED:
        verb, counts = "cripples", ", half counts"
    else:
        verb, counts = "destroys", ", half counted already" if victim.conditions[card.id] is Condition.CRIPPLED else ""
    mov_before, destroyed_before = victim.mov_conceded, match.scenario.pv_destroyed(victim)
    victim.worsen(card, condition, match.turn)

    deed = f"{scorer.name} {verb} {victim.describe(card)} ({card.pv} PV{counts}{how})"
    mov = f"MOV {figure(mov_before)} → {figure(victim.mov_conceded)}."
    if objectives := match.scenario.after_loss(scorer, victim, card, destroyed_before):
        return Step(f"{match.scenario.scoring} {RULES[condition]}", f"{deed}: {objectives} {mov}")
    return Step(RULES[condition], f"{deed}: {mov}")
