"""A round's pairings as finished text: once by table, and once by name for players looking for their seat."""

from dataclasses import dataclass

from reports.sheet import Provenance


@dataclass(frozen=True)
class TableLine:
    table: str  # its number, or "Bye"
    first: str
    second: str  # empty for a bye
    why: str  # such as "Level on 2 wins"


@dataclass(frozen=True)
class NameLine:
    name: str
    table: str
    opponent: str
    key: str  # the name as it is sorted, with no capitals or accents
    club: str = ""  # only of namesakes, who may not know which of them is "(2)"


@dataclass(frozen=True)
class PairingsSheet:
    tournament: str
    round: str  # such as "Round 3 of 5"
    heading: str  # such as "Pairings: Bunkers"
    subtitle: str
    by_table: tuple[TableLine, ...]
    by_name: tuple[NameLine, ...]  # already sorted
    notes: tuple[str, ...]  # how the scenario is scored
    provenance: Provenance
    order: str = "By name"
