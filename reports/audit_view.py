"""Everything known about one match as finished text, for a judge who has a dispute to settle."""

from dataclasses import dataclass

from reports.sheet import Provenance
from reports.tables_view import Exhibit, TextTable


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
    rulings: tuple[str, ...]  # a paragraph each, with the judge's reason
    story: tuple[StoryLine, ...]
    signatories: tuple[str, ...]
    provenance: Provenance
    comparison: TextTable | None = None  # the slip beside the log
    rosters: tuple[Exhibit, ...] = ()  # two narrow ones, side by side
    exhibits: tuple[Exhibit, ...] = ()  # each as wide as the page
    charts: tuple[Chart, ...] = ()
    headline: str = ""  # the result that stands, in a few words
