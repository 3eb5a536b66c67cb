"""Units being damaged, crippled and destroyed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from service.domain.event import Explanation, Step
from service.domain.fields import Id, Malformed, about, matching
from service.domain.refusals import Refusal
from service.domain.words import figure, listed
from service.games.odyssey.rules.match.action import MatchAction, Owner
from service.games.odyssey.rules.match.cards import Marks, crippled_because, strength, unmarked
from service.games.odyssey.rules.match.side import CRIPPLED, DESTROYED, WHOLE, Condition, DeployedUnit, Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.units import ARTILLERY, DAMAGE_VALUE, Card, Pips

Reading = TypeVar("Reading", bound=int | str)
ByUnit = Annotated[Id | None, about("The unit that did it. The opponent is credited whatever the cause.")]
DamageValue = Annotated[str, matching(DAMAGE_VALUE, 'a damage value as text, such as "2" or "0*"')]

RULES = {
    WHOLE: "A unit is crippled with no armour and half its structure, no damage at range, or no movement.",
    CRIPPLED: "A crippled unit counts half its PV toward the opponent's MOV.",
    DESTROYED: "A destroyed unit counts all its PV toward the opponent's MOV, once.",
}
_READING_NAMES = {
    "armor": "armour",
    "structure": "structure",
    "medium": "damage at medium range",
    "long": "damage at long range",
}
_READING_WORDS: dict[str, Callable[[Any], str]] = {
    "armor": "{} armour left".format,
    "structure": "{} structure left".format,
    "medium": "{} damage at medium range".format,
    "long": "{} damage at long range".format,
    "immobilized": lambda immobilized: "no movement" if immobilized else "movement left",
}


@dataclass(frozen=True)
class UnitCrippled(MatchAction):
    """A unit is crippled. Crippling a cripple changes nothing."""

    kind = "unit_crippled"
    example = {"owner": "bo", "unit": "pike"}

    owner: Owner
    unit: Id
    by_unit: ByUnit = None

    def play(self, match: Match) -> Explanation:
        return _declare_loss(match, self.owner, self.unit, self.by_unit, CRIPPLED)


@dataclass(frozen=True)
class UnitDestroyed(MatchAction):
    """A unit is destroyed, and takes no further event."""

    kind = "unit_destroyed"
    example = {"owner": "bo", "unit": "pike", "by_unit": "mule"}

    owner: Owner
    unit: Id
    by_unit: ByUnit = None

    def play(self, match: Match) -> Explanation:
        return _declare_loss(match, self.owner, self.unit, self.by_unit, DESTROYED)


@dataclass(frozen=True)
class UnitDamaged(MatchAction):
    """What is left on a unit's card, and not the damage dealt. Give only what has changed. The service reads from it
    whether the unit is crippled or destroyed."""

    kind = "unit_damaged"
    example = {"owner": "bo", "unit": "pike", "armor": 0, "structure": 3}

    owner: Owner
    unit: Id
    armor: Annotated[Pips | None, about("The armour that it has left.")] = None
    structure: Annotated[Pips | None, about("The structure that it has left. At 0 it is destroyed.")] = None
    medium: Annotated[DamageValue | None, about("The damage that it can still deal at medium range.")] = None
    long: Annotated[DamageValue | None, about("The damage that it can still deal at long range.")] = None
    immobilized: Annotated[bool | None, about("True once it can no longer move.")] = None
    by_unit: ByUnit = None

    def __post_init__(self) -> None:
        if (self.armor, self.structure, self.medium, self.long, self.immobilized) == (None,) * 5:
            raise Malformed("armor", "Give at least one of armor, structure, medium, long and immobilized.")

    def play(self, match: Match) -> Explanation:
        victim = match.side_of(self.owner)
        card = _vulnerable(victim, self.unit)
        start, by = unmarked(card), _credit(match, victim, self.by_unit)
        before = card.marks or start
        now = Marks(
            before.armor if self.armor is None else _worse(victim, card, "armor", before.armor, self.armor),
            before.structure
            if self.structure is None
            else _worse(victim, card, "structure", before.structure, self.structure),
            before.medium if self.medium is None else _worse(victim, card, "medium", before.medium, self.medium),
            before.long if self.long is None else _worse(victim, card, "long", before.long, self.long),
            before.immobilized
            if self.immobilized is None
            else _worse(victim, card, "immobilized", before.immobilized, self.immobilized),
        )
        victim.mark(card, now)
        if now.structure == 0:
            return _lose(match, victim, card, DESTROYED, how=f", no structure left{by}")
        if card.condition is WHOLE and (cause := crippled_because(start, now)):
            return _lose(match, victim, card, CRIPPLED, how=f", {cause}{by}")
        return lambda: self._changes_no_score(victim, card)

    def _changes_no_score(self, victim: Side, card: DeployedUnit) -> Step:
        marks = listed(
            words(value) for name, words in _READING_WORDS.items() if (value := getattr(self, name)) is not None
        )
        still = "still crippled" if card.condition is CRIPPLED else "not crippled"
        return Step(RULES[WHOLE], f"{victim.describe(card)} has {marks}: {still}, so the score stands.")


def _worse(victim: Side, card: Card, name: str, before: Reading | None, now: Reading) -> Reading:
    if before is None:
        raise Refusal(
            "not_on_card",
            f"The card of {victim.describe(card)} does not give its {_READING_NAMES[name]}. "
            "Mark the unit as crippled or destroyed instead.",
        )
    if before and not now if name == "immobilized" else strength(now) > strength(before):
        raise Refusal(
            "card_value_rises",
            f"A card only gets worse, and {victim.describe(card)} would go from {_READING_WORDS[name](before)} to "
            f"{_READING_WORDS[name](now)}. If the earlier figure is wrong, undo it or call a judge.",
        )
    return now


def _vulnerable(victim: Side, unit: str) -> DeployedUnit:
    card = victim.card(unit)
    if card.type == ARTILLERY:
        raise Refusal("artillery_off_board", f"{victim.describe(card)} is off the board and cannot be harmed.")
    if card.condition is DESTROYED:
        raise Refusal(
            "unit_already_destroyed",
            f"{victim.describe(card)} was destroyed in turn {card.lost_in_turn}. "
            "If it was not, undo that or call a judge.",
        )
    return card


def _declare_loss(match: Match, owner: str, unit: str, by_unit: str | None, condition: Condition) -> Explanation:
    victim = match.side_of(owner)
    card = _vulnerable(victim, unit)
    how = _credit(match, victim, by_unit)
    if card.condition is condition:
        return Step(RULES[condition], f"{victim.describe(card)} was crippled already, so the score stands.")
    return _lose(match, victim, card, condition, how)


def _credit(match: Match, victim: Side, by_unit: str | None) -> str:
    if by_unit is None:
        return ""
    _, scorer = match.facing(victim.player)
    shooter = victim if by_unit in victim.cards and by_unit not in scorer.cards else scorer
    return f", by {shooter.describe(shooter.card(by_unit))}"


def _lose(match: Match, victim: Side, card: DeployedUnit, condition: Condition, how: str) -> Explanation:
    was, conceded, destroyed = card.condition, victim.mov_conceded, match.scenario.pv_destroyed(victim)
    victim.worsen(card, condition, match.turn)

    def words() -> Step:
        _, scorer = match.facing(victim.player)
        if condition is CRIPPLED:
            verb, counts = "cripples", ", half counts"
        else:
            verb, counts = "destroys", ", half counted already" if was is CRIPPLED else ""
        deed = f"{scorer.name} {verb} {victim.describe(card)} ({card.pv} PV{counts}{how})"
        mov = f"MOV {figure(conceded)} → {figure(victim.mov_conceded)}."
        if objectives := match.scenario.after_loss(scorer, victim, card, destroyed):
            return Step(f"{match.scenario.scoring} {RULES[condition]}", f"{deed}: {objectives} {mov}")
        return Step(RULES[condition], f"{deed}: {mov}")

    return words
