"""Standings as finished text, ready to be laid out as a PDF, a terminal table or CSV."""

from dataclasses import dataclass

from reports.sheet import Provenance


@dataclass(frozen=True)
class Column:
    """A column of figures, explained in the legend: ("OP", "objective points")."""

    heading: str
    meaning: str


@dataclass(frozen=True)
class Mark:
    """A short symbol found in round cells, explained in the legend: ("M", "modified win")."""

    symbol: str
    meaning: str


@dataclass(frozen=True)
class RoundCell:
    """One player's round: ("W", "v 7", "4 / 137.5", "M", True)."""

    result: str
    opponent: str  # by rank, never by name; empty for a bye
    figures: str
    marks: str = ""
    won: bool = False


@dataclass(frozen=True)
class StandingsLine:
    rank: str
    name: str
    note: str  # empty, or such as "dropped"
    figures: tuple[str, ...]  # one for each of the sheet's columns
    separated_by: int | None  # the index of the column that puts this player above the next, if any does
    rounds: tuple[RoundCell | None, ...]  # None where the player has no result
    club: str = ""


@dataclass(frozen=True)
class StandingsSheet:
    tournament: str
    subtitle: str
    status: str  # such as "Final, revision 2"
    columns: tuple[Column, ...]
    round_headings: tuple[str, ...]
    lines: tuple[StandingsLine, ...]
    marks: tuple[Mark, ...]
    notes: tuple[str, ...]  # sentences for the legend
    provenance: Provenance
