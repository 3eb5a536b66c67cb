"""How often a chassis, or a variant of it, may be repeated."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.forces.names import either_name, name_key
from service.games.odyssey.rules.forces.verdict import Finding, broken, named, unchecked
from service.games.odyssey.rules.units import INFANTRY, MECHS, Card

PER_CHASSIS = 2

_WEAPON_OR_SQUAD_SIZE = re.compile(r"\[[^\]]*\]|\((?:sqd|squad)\d+\)")
_DIVIDE = "Add a Variant column, or load these units into the catalogue."


def repeats(muster: Muster) -> Iterator[Finding]:
    mechs = [card for card in muster.cards if card.type in MECHS]
    chassis_of = _Chassis([*muster.double_names, *(card.chassis for card in mechs)])

    for cards in _grouped(muster.on_board, lambda card: (card.type, chassis_of(card))):
        if len(cards) > PER_CHASSIS:
            yield broken("chassis", cards, f"{len(cards)} units share the chassis {cards[0].chassis}.")
    if undivided := [card for card in muster.on_board if card.id in muster.undivided]:
        yield unchecked("chassis", undivided, f"The chassis of {named(undivided)} is not given apart. {_DIVIDE}")

    # A whole name holds its variant, so two that are equal are the same 'Mech.
    comparable = [card for card in mechs if card.variant is not None or card.id in muster.undivided]
    for cards in _grouped(comparable, lambda card: (chassis_of(card), name_key(card.variant or ""))):
        if len(cards) > 1:
            yield broken("variant", cards, f"{cards[0].label} is taken {len(cards)} times.")
    twins = [card for cards in _grouped(mechs, chassis_of) if len(cards) > 1 for card in cards]
    if unknown := [card for card in mechs if card.id in muster.undivided or (card.variant is None and card in twins)]:
        yield unchecked("variant", unknown, f"The variant of {named(unknown)} is not given apart. {_DIVIDE}")


class _Chassis:
    """Tells which chassis a card has, by all of its names."""

    def __init__(self, mech_chassis: Iterable[str]) -> None:
        self._doubles: defaultdict[str, set[frozenset[str]]] = defaultdict(set)
        for chassis in mech_chassis:
            for name in (both := _both_names(chassis)):
                self._doubles[name].add(both)

    def __call__(self, card: Card) -> frozenset[str]:
        name = name_key(card.chassis)
        if card.type in INFANTRY:
            return frozenset({_WEAPON_OR_SQUAD_SIZE.sub("", name)})
        if card.type not in MECHS:
            return frozenset({name})
        doubles = self._doubles.get(name, set())
        return _both_names(card.chassis) or (next(iter(doubles)) if len(doubles) == 1 else frozenset({name}))


def _both_names(chassis: str) -> frozenset[str]:
    return frozenset(map(name_key, either_name(chassis)))


def _grouped(cards: Iterable[Card], key: Callable[[Card], Hashable]) -> Iterable[list[Card]]:
    groups = defaultdict(list)
    for card in cards:
        groups[key(card)].append(card)
    return groups.values()
