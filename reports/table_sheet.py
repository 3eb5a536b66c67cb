"""A table sheet: its verdict, then each table under its caption."""

from reports.drawing import legend
from reports.drawing.bands import gap
from reports.drawing.document import Page
from reports.drawing.pages import Frame, Masthead, Section
from reports.parts.tables import exhibit_section
from reports.parts.verdict import verdict_band
from reports.sheet import Paper
from reports.table_sheet_view import TableSheet


def render_table_sheet(sheet: TableSheet, paper: Paper = Paper.A4) -> bytes:
    page = Page.portrait(paper)
    span = page.inside_margins
    masthead = Masthead(sheet.title, sheet.heading, sheet.subtitle)
    frame = Frame(page, masthead, sheet.provenance, legend.sentences(sheet.notes, span.width))
    verdict = Section(gap(0), [verdict_band(sheet.verdict, span)])
    return frame.render([verdict, *(exhibit_section(exhibit, span) for exhibit in sheet.exhibits)])
