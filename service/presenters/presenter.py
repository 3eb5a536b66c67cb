"""What a ruleset gives to have its tournaments printed, and shown in a terminal or a page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Generic

from reports.audit_view import AuditSheet
from reports.standings_view import StandingsSheet
from reports.tables_view import Exhibit
from service.domain.event import T_co
from service.presenters.series_notices import SeriesAnnouncer
from service.projections.announcer import AnyAnnouncer
from service.projections.state import M_co, State_co
from service.projections.story import Story

Cell = str | int | Decimal | None


@dataclass(frozen=True)
class Presenter(Generic[State_co, T_co, M_co]):
    """A game's functions take its own state, tournament and match. Code that serves every game leaves those out."""

    standings: Callable[[State_co], StandingsSheet]
    spreadsheet: Callable[[State_co], Sequence[Sequence[Cell]]]  # the standings, headings first
    exhibits: Callable[[M_co], tuple[Exhibit, ...]]  # anyone may see them, so they keep the match's secrets
    with_evidence: Callable[[AuditSheet, T_co, M_co, Story], AuditSheet] = lambda sheet, *_: sheet
    announcer: AnyAnnouncer = field(default_factory=SeriesAnnouncer)  # words the feed
    score_tables: Callable[[T_co, M_co], tuple[Exhibit, ...]] = lambda *_: ()  # for a match's report
    for_a_judge: Callable[[StandingsSheet, T_co], StandingsSheet] = lambda sheet, _: sheet  # adds what is not public
    headline: Callable[[T_co, M_co], str] = lambda *_: ""  # the result that stands in a match, in brief
