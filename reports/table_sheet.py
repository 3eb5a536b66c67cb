"""A table sheet: its verdict, then each table under its caption, and then its notes."""

from reports.drawing import legend
from reports.drawing.bands import gap
from reports.drawing.document import Page
from reports.drawing.pages import Frame, Masthead, Section, ending_with
from reports.parts.tables import exhibit_section, rosters_section
from reports.parts.verdict import verdict_band
from reports.sheet import Paper
from reports.table_sheet_view import TableSheet


def render_table_sheet(sheet: TableSheet, paper: Paper = Paper.A4) -> bytes:
    page = Page.portrait(paper)
    span = page.inside_margins
    masthead = Masthead(sheet.title, sheet.heading, sheet.subtitle)
    frame = Frame(page, masthead, sheet.provenance)
    verdict = Section(gap(0), [verdict_band(sheet.verdict, span, sheet.headline)])
    notes = Section(gap(0), legend.sentences(sheet.notes, span.width), runs_on=True)
    tables = [exhibit_section(exhibit, span) for exhibit in sheet.exhibits if not exhibit.is_roster]
    if rosters := [exhibit for exhibit in sheet.exhibits if exhibit.is_roster]:
        tables.append(rosters_section(rosters, span))
    return frame.render(ending_with(notes, [verdict, *tables], frame.room))
