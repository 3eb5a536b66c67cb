"""One match slip: which match it is and how that is scored, above a panel for each player to fill in."""

from reports import style
from reports.drawing.bands import stack, text_band
from reports.drawing.box import Align, Box
from reports.drawing.codes import draw_code
from reports.drawing.pen import Pen
from reports.parts.slips_panel import draw_panel
from reports.sheet import Provenance
from reports.slips_view import LETTERS, Slip, SlipsSheet
from reports.style import TextStyle
from reports.text.units import as_unit
from reports.text.wrapping import fit, flow

_TABLE_NUMBER = TextStyle(34, bold=True)
_SCORING = TextStyle(7.5)
_REFERENCE = TextStyle(6, grey=style.MUTED)

_HEAD_HEIGHT = 62
_SQUARE = 57  # 20 mm
_CAPTION_WIDTH = 125


def draw_slip(pen: Pen, sheet: SlipsSheet, slip: Slip, box: Box) -> None:
    head, panels, foot, reference = box.rows(_HEAD_HEIGHT, None, style.SMALL.leading, _REFERENCE.leading, gap=1.5)
    table, title = head.columns(_SQUARE, None, gap=10)
    if slip.link:
        title, code = title.columns(None, _SQUARE, gap=10)
        draw_code(pen, slip.link, code.rows(_SQUARE)[0])
    _draw_table_number(pen, slip.table, table.rows(_SQUARE)[0])
    _draw_title(pen, sheet, title)
    for letter, player, panel in zip(LETTERS, slip.players, panels.equal_columns(2, gap=style.COLUMN_GAP), strict=True):
        draw_panel(pen, sheet, letter, player, panel)
    if slip.link:
        foot, caption = foot.columns(None, _CAPTION_WIDTH, gap=6)
        pen.write_in(f"Scan to score: {sheet.round}, table {slip.table}", style.FINE_PRINT, caption, Align.RIGHT)
    pen.write_in(sheet.tie_note, style.SMALL, foot)
    pen.write_in(_reference(sheet.provenance), _REFERENCE, reference)


def _draw_table_number(pen: Pen, table: str, square: Box) -> None:
    pen.outline(style.HEAVY_RULE, square)
    label, number = square.inset(3, 3).rows(11, None)
    pen.write_in("Table", style.COLUMN_HEADING, label, Align.CENTRE)
    digits = max(len(table), 2)  # two fill the square, and more must shrink rather than wrap
    pen.write_in(table, _TABLE_NUMBER.scaled(2 / digits), number, Align.CENTRE)


def _draw_title(pen: Pen, sheet: SlipsSheet, box: Box) -> None:
    heading = fit(f"{sheet.round or 'Round ____'} · {sheet.scenario}", style.HEADING, box.width, height=15)
    event = " · ".join(filter(None, [as_unit(sheet.tournament), sheet.provenance.occasion]))
    tournament = fit(event, style.PROSE, box.width, height=17)
    scoring = flow(" ".join(sheet.scoring), _SCORING, box.width, box.height - heading.height - tournament.height)
    stack([text_band(text, box.left) for text in (heading, tournament, scoring)]).draw(pen, box.top)


def _reference(provenance: Provenance) -> str:
    key = f" · Receipt key {provenance.key}" if provenance.key else ""
    return f"As of log entry {provenance.seq} · Head hash {provenance.head}{key}"
