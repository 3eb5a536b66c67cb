"""Tables of text as sections of a sheet: one under the other, or two side by side."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from reports import style
from reports.drawing.bands import Band, beside, gap, stack, text_band, title_band
from reports.drawing.box import Align, Box
from reports.drawing.grid import Grid, GridColumn
from reports.drawing.pages import Section
from reports.parts.write_in import write_in_bands
from reports.style import TextStyle
from reports.tables_view import Exhibit, TextTable, are_figures
from reports.text.wrapping import fit


def comparison_section(table: TextTable, span: Box) -> Section:
    grid = _grid(table, style.FIGURE, span)
    return Section(stack([title_band("The result as recorded"), grid.header()]), _rows([(table, grid)]), runs_on=True)


def rosters_section(rosters: Sequence[Exhibit], span: Box) -> Section:
    places = span.equal_columns(len(rosters), gap=style.COLUMN_GAP)
    tables = [
        (roster.table, _grid(roster.table, style.DETAIL, place)) for roster, place in zip(rosters, places, strict=True)
    ]
    captions = beside(list(map(_caption, rosters, places)))
    header = stack([title_band("Deployments"), captions, beside([grid.header() for _, grid in tables])])
    # A player who has not deployed still has a caption to show.
    return Section(header, _rows(tables) or [gap(1) for _ in rosters], runs_on=True)


def exhibit_section(exhibit: Exhibit, span: Box) -> Section:
    caption = _caption(exhibit, span)
    if not exhibit.table.rows:
        return Section(caption, [gap(1)], runs_on=True)
    if exhibit.table.to_fill_in:
        headings, rows = write_in_bands(exhibit.table, span)
        return Section(stack([caption, headings]), rows, runs_on=True)
    grid = _grid(exhibit.table, style.PROSE, span)
    header = grid.header() if any(exhibit.table.headings) else grid.rule()
    return Section(stack([caption, header]), _rows([(exhibit.table, grid)]), runs_on=True)


def _caption(exhibit: Exhibit, place: Box) -> Band:
    title = fit(exhibit.title, style.STRONG_FIGURE, place.width, height=55)
    subtitle = fit(exhibit.subtitle, style.SMALL, place.width, height=30)
    return stack([text_band(title, place.left), text_band(subtitle, place.left), gap(2)])


def _grid(table: TextTable, text_style: TextStyle, span: Box) -> Grid:
    rows = [row.cells for row in table.rows]
    figures = [are_figures(cells) for _, *cells in zip(table.headings, *rows, strict=True)]
    # Figures that follow figures get a share of the spare width, or "2" and "140" would read as one number.
    columns = [
        GridColumn(heading, text_style, Align.RIGHT, stretches=follows_figures)
        if is_figures
        else GridColumn(heading, text_style)
        for heading, (follows_figures, is_figures) in zip(table.headings, pairwise([False, *figures]), strict=True)
    ]
    return Grid(columns, rows, span)


def _rows(tables: Sequence[tuple[TextTable, Grid]]) -> list[Band]:
    """The rows of tables that stand side by side, kept level so that all break between pages at the same place."""
    bands = []
    for level in zip_longest(*([(row, grid) for row in table.rows] for table, grid in tables)):
        present = list(filter(None, level))
        texts = beside([grid.row(row.cells, emphasised=row.flagged) for row, grid in present])
        bands.append(stack([texts, beside([grid.rule() for _, grid in present])]))
    return bands
