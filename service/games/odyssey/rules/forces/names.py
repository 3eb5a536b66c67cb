"""When two spellings are one name, and which chassis a card has by all of its names."""

import re
from collections import defaultdict
from collections.abc import Iterable

from service.domain.words import spelling
from service.games.odyssey.rules.units import INFANTRY, MECHS, Card

_DOUBLE_NAME = re.compile(r"([^()]+)\(([^()]+)\)([^()]*)")
_WEAPON_OR_SQUAD_SIZE = re.compile(r"\[[^\]]*\]|\((?:sqd|squad)\d+\)")


def name_key(name: str) -> str:
    """The same with or without spaces, or the quotes round a nickname."""
    return spelling(name).replace(" ", "").replace('"', "")


def either_name(chassis: str) -> tuple[str, ...]:
    """Both names of a 'Mech such as "Mad Cat (Timber Wolf)", and nothing for a chassis that has only one."""
    double = _DOUBLE_NAME.fullmatch(chassis.strip())
    return tuple(f"{name.strip()}{double[3]}" for name in (double[1], double[2])) if double else ()


class ChassisNames:
    def __init__(self, cards: Iterable[Card], double_names: Iterable[str]) -> None:
        self._doubles: defaultdict[str, set[frozenset[str]]] = defaultdict(set)
        for chassis in (*double_names, *(card.chassis for card in cards if card.type in MECHS)):
            for name in (both := both_names(chassis)):
                self._doubles[name].add(both)

    def of(self, card: Card) -> frozenset[str]:
        name = name_key(card.chassis)
        if card.type in INFANTRY:
            return frozenset({_WEAPON_OR_SQUAD_SIZE.sub("", name)})
        if card.type not in MECHS:
            return frozenset({name})
        doubles = self._doubles.get(name, set())
        return both_names(card.chassis) or (next(iter(doubles)) if len(doubles) == 1 else frozenset({name}))


def both_names(chassis: str) -> frozenset[str]:
    return frozenset(map(name_key, either_name(chassis)))
