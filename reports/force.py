"""The force sheet: the verdict, each unit with what it is worth to the opponent, and then the findings."""

from collections.abc import Sequence

from reports import style
from reports.drawing import legend
from reports.drawing.bands import gap, stack, title_band
from reports.drawing.box import Align, Box
from reports.drawing.document import Page, render_document
from reports.drawing.grid import Grid, GridColumn
from reports.drawing.pages import Drawing, Frame, Masthead, Section
from reports.force_view import Findings, ForceSheet
from reports.parts.verdict import verdict_band
from reports.sheet import Paper
from reports.style import TextStyle

_BOX, _BOX_STYLE = "☐", TextStyle(13)
_UNIT_COLUMNS = (
    GridColumn("Unit", style.PROSE),
    GridColumn("Type", style.DETAIL, stretches=False),
    GridColumn("Skill", style.FIGURE, Align.RIGHT, stretches=False),
    GridColumn("Card", style.SMALL, stretches=False),
    GridColumn("Specials", style.SMALL),
    GridColumn("PV", style.STRONG_FIGURE, Align.RIGHT, stretches=False),
    GridColumn("Half PV", style.FIGURE, Align.RIGHT, stretches=False),
    *(
        GridColumn(heading, _BOX_STYLE, Align.CENTRE, stretches=False)
        for heading in ("Deployed", "Crippled", "Destroyed")
    ),
)
_FINDING_COLUMNS = (
    GridColumn("Rule", style.STRONG_DETAIL, stretches=False),
    GridColumn("Finding", style.DETAIL),
)


def render_force(sheet: ForceSheet, paper: Paper = Paper.A4) -> bytes:
    page = Page.portrait(paper)
    return render_document(page, f"{sheet.title} · {sheet.heading}", sheet.subtitle, _pages(sheet, page))


def render_forces(sheets: Sequence[ForceSheet], paper: Paper = Paper.A4) -> bytes:
    """Each begins a page and numbers its own, to be handed out."""
    page = Page.portrait(paper)
    drawings = (drawing for sheet in sheets for drawing in _pages(sheet, page))
    return render_document(page, f"{sheets[0].title} · Forces", "", drawings)


def _pages(sheet: ForceSheet, page: Page) -> list[Drawing]:
    span = page.inside_margins
    masthead = Masthead(sheet.title, sheet.heading, sheet.subtitle)
    frame = Frame(page, masthead, sheet.provenance, legend.sentences(sheet.notes, span.width))
    verdict = Section(gap(0), [verdict_band(sheet.verdict, span)])
    return frame.pages([verdict, _units(sheet, span), *_findings(sheet.findings, span)])


def _units(sheet: ForceSheet, span: Box) -> Section:
    lines = [
        (u.name, u.type, u.skill, u.card, u.abilities, u.pv, u.half_pv, _BOX, _BOX * u.on_board, _BOX * u.on_board)
        for u in sheet.units
    ]
    total = ("Total", "", "", "", "", sheet.total_pv, "", "", "", "")
    grid = Grid(_UNIT_COLUMNS, [*lines, total], span)
    rows = [
        stack([grid.row(line, emphasised=unit.flagged), grid.rule()])
        for line, unit in zip(lines, sheet.units, strict=True)
    ]
    return Section(grid.header(), [*rows, stack([grid.rule(style.THIN_RULE), grid.row(total)])], runs_on=True)


def _findings(groups: Findings, span: Box) -> list[Section]:
    """One grid for all, so that their columns line up."""
    titled = [(title, [(line.subject, line.text) for line in lines]) for title, lines in groups]
    grid = Grid(_FINDING_COLUMNS, [line for _, lines in titled for line in lines], span)
    return [
        Section(
            stack([title_band(title), grid.header()]),
            [stack([grid.row(line), grid.rule()]) for line in lines],
            runs_on=True,
        )
        for title, lines in titled
    ]
