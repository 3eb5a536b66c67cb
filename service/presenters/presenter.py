"""What a ruleset gives to have its tournaments printed, and shown in a terminal or a page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from reports.audit_view import AuditSheet
from reports.standings_view import StandingsSheet
from reports.tables_view import Exhibit
from service.presenters.series_notices import SeriesAnnouncer
from service.projections.announcer import AnyAnnouncer
from service.projections.state import AnyState
from service.projections.story import Story

Cell = str | int | Decimal | None


@dataclass(frozen=True)
class Presenter:
    standings: Callable[[AnyState], StandingsSheet]
    spreadsheet: Callable[[AnyState], Sequence[Sequence[Cell]]]  # the standings, headings first
    exhibits: Callable[[Any], tuple[Exhibit, ...]]  # of a match's state. Anyone may see them, so they keep its secrets
    with_evidence: Callable[[AuditSheet, AnyState, str, Story], AuditSheet] = lambda sheet, *_: sheet
    announcer: AnyAnnouncer = field(default_factory=SeriesAnnouncer)  # words the feed
    score_tables: Callable[[Any, Any], tuple[Exhibit, ...]] = lambda *_: ()  # of a tournament's match, for its report
    for_a_judge: Callable[[StandingsSheet, AnyState], StandingsSheet] = lambda sheet, _: (
        sheet
    )  # adds what is not public
    headline: Callable[[Any, Any], str] = lambda *_: ""  # of a tournament's match: the result that stands, in brief
