"""Standings as finished text, ready to be laid out as a PDF, a terminal table or CSV."""

from dataclasses import dataclass

from reports.honours_view import Honours
from reports.sheet import Provenance
from reports.tables_view import Exhibit
from reports.text.units import joined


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
    disputed: bool = False


@dataclass(frozen=True)
class StandingsLine:
    rank: str
    name: str
    note: str  # empty, or such as "dropped"
    figures: tuple[str, ...]  # one for each of the sheet's columns
    separated_by: int | None  # the index of the column that puts this player above the next, if any does
    rounds: tuple[RoundCell | None, ...]  # None where the player has no result
    club: str = ""
    faction: str = ""
    player: str = ""  # their id, for a page to link to
    cut_line: str = ""  # the label of a line to draw under them, such as "The cut: top 8"
    setbacks: tuple[str, ...] = ()  # those parts of the note that count against them, such as a bar
    has_scored: bool = True  # or else their rank, however high, is no place on the podium
    key: str = ""  # what the lines are sorted by, if by name

    @property
    def allegiance(self) -> str:
        return joined(self.faction, self.club)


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
    cut_rounds: int = 0  # the last so many rounds, which only a few players have
    is_ranked: bool = True  # or else the lines are the entrants by name, with no figures
    honours: Honours | None = None  # once it is final
    exhibits: tuple[Exhibit, ...] = ()  # on paper, after the ranking
    is_superseded: bool = False  # it was final, and has been reopened since

    @property
    def rounds_in_columns(self) -> int:
        """On paper, where the cut's would be columns of dashes."""
        return len(self.round_headings) - self.cut_rounds
