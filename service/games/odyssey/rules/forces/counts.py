"""How much of what a force may hold."""

from collections.abc import Iterator

from service.domain.words import counted
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.forces.verdict import Finding, broken
from service.games.odyssey.rules.units import ARTILLERY, INFANTRY, MECHS, PROTOMECH, PROTOMECH_POINT

FORCE_PV = 350
FORCE_UNITS = 16
VEHICLES = frozenset({"CV", ARTILLERY})
ALLOWED_TYPES = MECHS | VEHICLES | INFANTRY | {PROTOMECH}

_CAPS = (
    ("mech_count", MECHS, 12, "'Mechs"),
    ("vehicle_count", VEHICLES, 8, "vehicles and artillery pieces"),
    ("infantry_count", INFANTRY, 5, "units of infantry and battle armour"),
)


def totals(muster: Muster) -> Iterator[Finding]:
    cards, pv = muster.cards, sum(card.pv for card in muster.cards)
    if pv > FORCE_PV:
        yield broken("force_pv", cards, f"The force is {pv} PV, {pv - FORCE_PV} too many.")
    if len(cards) > FORCE_UNITS:
        yield broken("unit_count", cards, f"The force has {len(cards)} units, {len(cards) - FORCE_UNITS} too many.")


def types(muster: Muster) -> Iterator[Finding]:
    for code, kinds, most, noun in _CAPS:
        cards = [card for card in muster.cards if card.type in kinds]
        if len(cards) > most:
            yield broken(code, cards, f"The force has {len(cards)} {noun}, {len(cards) - most} too many.")
    protomechs = [card for card in muster.cards if card.type == PROTOMECH]
    if len(protomechs) not in (0, PROTOMECH_POINT):
        yield broken("protomech_count", protomechs, f"The force has {counted(len(protomechs), 'ProtoMech')}.")
    for card in muster.cards:
        if card.type not in ALLOWED_TYPES:
            yield broken("unit_type", [card], f"{card.label} is of type {card.type}.")
