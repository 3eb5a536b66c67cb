"""Special abilities that are limited, banned or unusable."""

import re
from collections.abc import Iterable, Iterator

from service.domain.words import listed
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.forces.verdict import Finding, broken, named, remark, unchecked
from service.games.odyssey.rules.units import Card

JUMP_RATINGS = 2

# Sought anywhere in the text: real cards put abilities inside a turret's brackets, and leave brackets unclosed.
_STRONG_JUMP = re.compile(r"\bJMPS[\s(-]*([0-9]{1,9})?")
_DRONE = re.compile(r"\bDRO\b")
_ARTILLERY = re.compile(r"\bART")
_UNUSABLE = {
    "ART": _ARTILLERY,
    **{name: re.compile(rf"\b{name}(?![A-Z])") for name in ("DCC", "MDS", "HPG", "BOMB")},
}
_GIVE_THEM = "Add a Specials column, or load these units into the catalogue."


def jump(muster: Muster) -> Iterator[Finding]:
    stated = {card: _STRONG_JUMP.findall(_text(card)) for card in muster.on_board}
    ratings = {card: max(map(int, filter(None, found))) for card, found in stated.items() if any(found)}
    if sum(ratings.values()) > JUMP_RATINGS:
        each = listed(f"{card.label} JMPS{rating}" for card, rating in ratings.items())
        yield broken("jump", ratings, f"The ratings add up to {sum(ratings.values())}: {each}.")
    if unknown := [card for card, found in stated.items() if card.abilities is None or (found and not any(found))]:
        yield unchecked("jump", unknown, f"The list does not show the JMPS rating of {named(unknown)}. {_GIVE_THEM}")


def banned_and_unusable(muster: Muster) -> Iterator[Finding]:
    for card in muster.on_board:
        if _DRONE.search(_text(card)):
            yield broken("ability", [card], f"{card.label} has DRO.")
        if unusable := [name for name, pattern in _UNUSABLE.items() if pattern.search(_text(card))]:
            yield remark("ability", [card], f"{card.label} is allowed, but may not use {listed(unusable, 'or')}.")
    if guns := guns_beside_off_board_artillery(muster.cards):
        yield remark("ability", guns, f"Off-board artillery may not fire in a match where {named(guns)} is deployed.")
    if unknown := [card for card in muster.on_board if card.abilities is None]:
        yield unchecked("ability", unknown, f"The list does not show whether {named(unknown)} has DRO. {_GIVE_THEM}")


def guns_beside_off_board_artillery(cards: Iterable[Card]) -> list[Card]:
    cards = list(cards)
    if all(card.on_board for card in cards):
        return []
    return [card for card in cards if card.on_board and _ARTILLERY.search(_text(card))]


def _text(card: Card) -> str:
    return ",".join(card.abilities or ()).upper()
