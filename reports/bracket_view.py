"""A single-elimination bracket as finished text."""

from dataclasses import dataclass

from reports.sheet import Provenance


@dataclass(frozen=True)
class Seat:
    seed: str
    name: str  # empty until it is known; "–" for a slot that nobody fills
    figures: str
    won: bool


@dataclass(frozen=True)
class Bout:
    first: Seat
    second: Seat
    note: str  # empty, or such as "Table 2" or "walkover"


@dataclass(frozen=True)
class BracketRound:
    heading: str
    scenario: str
    bouts: tuple[Bout, ...]  # half as many as in the round before


@dataclass(frozen=True)
class BracketSheet:
    tournament: str
    heading: str
    subtitle: str
    rounds: tuple[BracketRound, ...]  # all of them, paired or not
    champion: str  # empty until the final is won
    notes: tuple[str, ...]
    provenance: Provenance
    remark: str = ""  # why the winner of the final is not the champion
