"""QR codes to hand out or to hang up, as finished text."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Card:
    heading: str
    detail: str
    link: str


@dataclass(frozen=True)
class CardsSheet:
    tournament: str
    title: str
    advice: str  # on each card
    cards: tuple[Card, ...]
