"""A sheet that is a sentence and some tables, as finished text: a roster, or the report of a match."""

from dataclasses import dataclass

from reports.sheet import Provenance
from reports.tables_view import Exhibit


@dataclass(frozen=True)
class TableSheet:
    title: str
    heading: str
    subtitle: str
    verdict: str
    exhibits: tuple[Exhibit, ...]
    notes: tuple[str, ...]  # sentences in small print, at the end
    provenance: Provenance | None  # None for what is in no log
    headline: str = ""  # the verdict in a few words
