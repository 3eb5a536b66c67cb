"""What the Master Unit List's lists for an era say of a force."""

from collections.abc import Iterator

from service.domain.words import listed
from service.games.odyssey.rules.forces.muster import Muster, Roll
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.forces.verdict import CHECK_SPELLING, Finding, Unchecked, broken, named, unchecked
from service.games.odyssey.rules.units import Card

UNIQUE, EXTINCT = "Unique", "Extinct"
AVAILABILITY_RULE = "Every unit is on its faction's list for the era, or on that faction's general list."
EXTINCT_RULE = "No unit is Extinct in the era."

_NAME_THEM = "Give the faction and the era, and load that faction's units into the catalogue."


def by_faction_and_era(muster: Muster) -> Iterator[Finding]:
    yield from _on_the_factions_lists(muster)
    extinct, doubts = _listed_as(EXTINCT, muster.lists.extinct, muster)
    yield from (
        broken("extinct", EXTINCT_RULE, [card], f"{card.label} is Extinct in {muster.era}.") for card in extinct
    )
    yield from doubts


def unique_units(muster: Muster) -> tuple[list[Card], tuple[Unchecked, ...]]:
    return _listed_as(UNIQUE, muster.lists.unique, muster)


def _on_the_factions_lists(muster: Muster) -> Iterator[Finding]:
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
    if hidden := [card for card in outside if any(_filters_out(roll, card) for roll in rolls)]:
        yield unchecked("availability", hidden, f"The loaded lists leave out the rules level of {named(hidden)}.")
        outside = [card for card in outside if card not in hidden]
    where = f"the {listed((roll.faction for roll in rolls), 'or')} list for {muster.era}"
    for card in outside:
        if card.id in muster.identities:
            spelling = "" if muster.identities[card.id] else f" The catalogue has no such name{CHECK_SPELLING}."
            yield broken("availability", AVAILABILITY_RULE, [card], f"{card.label} is not on {where}.{spelling}")
    if doubtful := [card for card in outside if card.id not in muster.identities]:
        yield unchecked("availability", doubtful, _unidentified(doubtful))


def _listed_as(name: str, roll: Roll | None, muster: Muster) -> tuple[list[Card], tuple[Unchecked, ...]]:
    """Those that are on the list, and those that may be."""
    code = name.lower()
    if roll is None:
        why = (
            f"The {name} list for {muster.era} is not loaded." if muster.era else f"The list names no era. {_NAME_THEM}"
        )
        return [], (unchecked(code, muster.on_board, why),)
    on_it = [card for card in muster.on_board if _is_on(roll, muster, card)]
    others = [card for card in muster.on_board if card not in on_it]
    hidden = [card for card in others if not roll.complete or _filters_out(roll, card)]
    unknown = [card for card in others if card not in hidden and not muster.identities.get(card.id)]
    doubts = ((hidden, _filtered(roll)), (unknown, _unidentified(unknown)))
    return on_it, tuple(unchecked(code, cards, why) for cards, why in doubts if cards)


def _filters_out(roll: Roll, card: Card) -> bool:
    return bool(roll.levels and card.rules_level and name_key(card.rules_level) not in roll.levels)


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
