"""Which units may be chosen: by rules level, and by faction and era."""

from collections.abc import Iterator

from service.domain.words import listed
from service.games.odyssey.rules.forces.muster import Muster, Roll
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.forces.verdict import Finding, broken, named, unchecked
from service.games.odyssey.rules.units import Card

LEGAL_LEVELS = frozenset({"introductory", "standard", "advanced"})
UNIQUE, EXTINCT = "Unique", "Extinct"

_NAME_THEM = "Load its list into the catalogue, and give the faction and the era."


def rules_levels(muster: Muster) -> Iterator[Finding]:
    for card in muster.on_board:
        if card.rules_level and name_key(card.rules_level) not in LEGAL_LEVELS:
            yield broken("rules_level", [card], f"The rules level of {card.label} is {card.rules_level}.")
    if unknown := [card for card in muster.on_board if card.rules_level is None]:
        remedy = "Add a Rules column, or load these units into the catalogue."
        yield unchecked("rules_level", unknown, f"The list does not show the rules level of {named(unknown)}. {remedy}")


def faction_and_era(muster: Muster) -> Iterator[Finding]:
    if not (muster.faction and muster.era):
        missing = [word for word, given in (("faction", muster.faction), ("era", muster.era)) if not given]
        detail = f"The list names no {listed(missing, 'or')}. {_NAME_THEM}"
        yield unchecked("availability", muster.on_board, detail)
        return
    rolls = [roll for roll in (muster.lists.own, muster.lists.general) if roll]
    outside = [card for card in muster.on_board if not any(_is_on(roll, muster, card) for roll in rolls)]
    if outside and (gap := _gap_in_the_lists(muster)):
        yield unchecked("availability", outside, f"No loaded list shows {named(outside)} to be available. {gap}")
        return
    where = f"the {listed((roll.faction for roll in rolls), 'or')} list for {muster.era}"
    for card in outside:
        if card.id in muster.identities:
            spelling = "" if muster.identities[card.id] else " The catalogue has no such name: check its spelling."
            yield broken("availability", [card], f"{card.label} is not on {where}.{spelling}")
    if doubtful := [card for card in outside if card.id not in muster.identities]:
        yield unchecked("availability", doubtful, _unidentified(doubtful))


def unique_and_extinct(muster: Muster) -> Iterator[Finding]:
    for name, roll in ((UNIQUE, muster.lists.unique), (EXTINCT, muster.lists.extinct)):
        code = name.lower()
        if roll is None:
            why = f"The {name} list for {muster.era} is not loaded."
            yield unchecked(code, muster.on_board, why if muster.era else f"The list names no era. {_NAME_THEM}")
            continue
        barred = [card for card in muster.on_board if _is_on(roll, muster, card)]
        yield from (broken(code, [card], f"{card.label} is {name} in {roll.era}.") for card in barred)
        others = [card for card in muster.on_board if card not in barred]
        if others and not roll.complete:
            yield unchecked(code, others, _filtered(roll))
        elif doubtful := [card for card in others if not muster.identities.get(card.id)]:
            yield unchecked(code, doubtful, _unidentified(doubtful))


def _is_on(roll: Roll, muster: Muster, card: Card) -> bool:
    return not roll.ids.isdisjoint(muster.identities.get(card.id, ()))


def _gap_in_the_lists(muster: Muster) -> str | None:
    """Why a unit that is on no loaded list might still be available."""
    lists = muster.lists
    if lists.own is None:
        return f"The {muster.faction} list for {muster.era} is not loaded."
    if not lists.own.complete:
        return _filtered(lists.own)
    if lists.own.has_general:
        return None
    if not lists.general_is_settled:
        return f"The organiser has not said which general list goes with {lists.own.faction}, or that none does."
    if lists.general_name and lists.general is None:
        return f"The {lists.general_name} list for {muster.era} is not loaded."
    return _filtered(lists.general) if lists.general and not lists.general.complete else None


def _filtered(roll: Roll) -> str:
    return f"Only a filtered part of the {roll.faction} list for {roll.era} is loaded."


def _unidentified(cards: list[Card]) -> str:
    return f"The catalogue cannot identify {named(cards)}. Give the full name, or the Master Unit List's id."
