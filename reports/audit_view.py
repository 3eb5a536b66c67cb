"""Everything known about one match as finished text, for a judge who has a dispute to settle."""

from dataclasses import dataclass

from reports.sheet import Provenance


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]  # one for each of the table's headings
    flagged: bool = False  # emphasised, as when its figures differ


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Roster:
    """One player's deployment, and what became of each unit."""

    title: str
    subtitle: str  # such as "8 units, 244 PV, of a 310 PV force"
    table: Table


@dataclass(frozen=True)
class Series:
    name: str
    values: tuple[float, ...]  # one for each of the chart's labels


@dataclass(frozen=True)
class Chart:
    """One figure of both players, turn by turn."""

    title: str
    labels: tuple[str, ...]  # such as ("Start", "1", "2")
    series: tuple[Series, ...]
    top: float  # the scale runs from 0 to this


@dataclass(frozen=True)
class StoryLine:
    """One entry of the log, in words."""

    seq: int
    text: str
    detail: str  # small print: the rule, who made the entry, why it was voided or inserted
    struck: bool  # no longer counts


@dataclass(frozen=True)
class AuditSheet:
    tournament: str
    heading: str  # such as "Audit of round 2, table 3"
    subtitle: str
    verdict: str
    comparison: Table | None  # the slip beside the log
    rulings: tuple[str, ...]  # a paragraph each, with the judge's reason
    rosters: tuple[Roster, ...]  # two, or none
    charts: tuple[Chart, ...]  # two, or none
    story: tuple[StoryLine, ...]
    signatories: tuple[str, ...]
    provenance: Provenance
