"""One match slip: which match it is and how that is scored, above a panel for each player to fill in."""

from reports import style
from reports.drawing.bands import stack, text_band
from reports.drawing.box import Align, Box
from reports.drawing.codes import draw_code
from reports.drawing.pen import Pen
from reports.sheet import Provenance
from reports.slips_view import LETTERS, Slip, SlipsSheet
from reports.style import TextStyle
from reports.text.wrapping import fit, flow

_TABLE_NUMBER = TextStyle(34, bold=True)
_PLAYER = TextStyle(12, bold=True)
_SCORING = TextStyle(7.5)
_TIE_LABEL = TextStyle(6.5)
_TIE_CAPTION = TextStyle(7, bold=True, grey=style.MUTED)

_HEAD_HEIGHT = 64
_SQUARE = 57  # 20 mm
_CAPTION_WIDTH = 90
_FIGURE_BOX = 27  # the heights of the boxes to write in
_TIE_BOX = 21
_TICK_BOX = 17
_LETTER_BOX = 14
_HASH_DIGITS = 8  # enough to tell one log from another


def draw_slip(pen: Pen, sheet: SlipsSheet, slip: Slip, box: Box) -> None:
    head, panels, foot = box.rows(_HEAD_HEIGHT, None, style.SMALL.leading, gap=2)
    table, title, reference = head.columns(_SQUARE, None, _SQUARE, gap=10)
    _draw_table_number(pen, slip.table, table.rows(_SQUARE)[0])
    _draw_title(pen, sheet, title)
    if slip.link:
        draw_code(pen, slip.link, reference.rows(_SQUARE)[0])
        foot, caption = foot.columns(None, _CAPTION_WIDTH, gap=6)
        pen.write_in(f"Scan to score {slip.match}", style.FINE_PRINT, caption, Align.RIGHT)
    else:
        _draw_reference(pen, slip.match, sheet.provenance, reference.rows(_SQUARE)[0])
    for letter, player, panel in zip(LETTERS, slip.players, panels.equal_columns(2, gap=style.COLUMN_GAP), strict=True):
        _draw_panel(pen, sheet, letter, player, panel)
    pen.write_in(sheet.tie_note, style.SMALL, foot)


def _draw_table_number(pen: Pen, table: str, square: Box) -> None:
    pen.outline(style.HEAVY_RULE, square)
    label, number = square.inset(3, 3).rows(11, None)
    pen.write_in("Table", style.COLUMN_HEADING, label, Align.CENTRE)
    digits = max(len(table), 2)  # two fill the square, and more must shrink rather than wrap
    pen.write_in(table, _TABLE_NUMBER.scaled(2 / digits), number, Align.CENTRE)


def _draw_title(pen: Pen, sheet: SlipsSheet, box: Box) -> None:
    heading = fit(f"{sheet.round} · {sheet.scenario}", style.HEADING, box.width, height=15)
    tournament = fit(sheet.tournament, style.PROSE, box.width, height=17)
    scoring = flow(" ".join(sheet.scoring), _SCORING, box.width, box.height - heading.height - tournament.height)
    stack([text_band(text, box.left) for text in (heading, tournament, scoring)]).draw(pen, box.top)


def _draw_reference(pen: Pen, match: str, provenance: Provenance, square: Box) -> None:
    pen.outline(style.HAIRLINE, square)
    label, match_id, entry, head = square.inset(3, 3).rows(9, None, 9, 9)
    pen.write_in("Match", style.FINE_PRINT, label, Align.CENTRE)
    pen.write_in(match, style.STRONG_FIGURE, match_id, Align.CENTRE)
    pen.write_in(f"Log {provenance.seq}", style.FINE_PRINT, entry, Align.CENTRE)
    pen.write_in(provenance.head[:_HASH_DIGITS], style.FINE_PRINT, head, Align.CENTRE)


def _draw_panel(pen: Pen, sheet: SlipsSheet, letter: str, player: str, box: Box) -> None:
    pen.rule(style.HEAVY_RULE, box.left, box.right, box.top)
    name, result, ties, signature = box.inset(0, 1).rows(20, 11 + _FIGURE_BOX, 33 + _TIE_BOX, None, gap=2.5)
    badge, name = name.columns(_LETTER_BOX, None, gap=5)
    pen.outline(style.THIN_RULE, Box.around((badge.centre, badge.middle), _LETTER_BOX, _LETTER_BOX))
    pen.write_in(letter, style.STRONG_FIGURE, badge, Align.CENTRE)
    pen.write_in(player, _PLAYER, name)

    ticks = ("Winner", "Draw") if sheet.draws else ("Winner",)
    *places, drop = result.columns(*[32] * len(ticks), *[None] * len(sheet.figures), 24, gap=8)
    for label, place in zip(ticks, places, strict=False):
        _draw_tick_box(pen, label, place)
    for label, place in zip(sheet.figures, places[len(ticks) :], strict=True):
        pen.outline(style.UNDERLINE, _under_label(pen, label, style.STRONG_SMALL, place, _FIGURE_BOX))
    _draw_tick_box(pen, "Drop", drop)

    if sheet.tie_figures:
        _draw_tie_boxes(pen, sheet.tie_figures, ties)

    baseline = signature.bottom - 2
    end = pen.write("Signature", style.SMALL, signature.left, baseline)
    pen.rule(style.THIN_RULE, end + 4, signature.right, baseline)


def _draw_tick_box(pen: Pen, label: str, place: Box) -> None:
    space = _under_label(pen, label, style.STRONG_SMALL, place, _FIGURE_BOX)
    pen.outline(style.HEAVY_RULE, Box.around((space.centre, space.middle), _TICK_BOX, _TICK_BOX))


def _draw_tie_boxes(pen: Pen, labels: tuple[str, ...], box: Box) -> None:
    _, caption, boxes = box.rows(4, 11, None)
    pen.rule(style.HAIRLINE, box.left, box.right, caption.top - 1)  # or the caption might be taken for the boxes above
    pen.write_in("Only if objective points are level", _TIE_CAPTION, caption)
    for label, place in zip(labels, boxes.equal_columns(len(labels), gap=3), strict=True):
        pen.outline(style.THIN_RULE, _under_label(pen, label, _TIE_LABEL, place, _TIE_BOX))


def _under_label(pen: Pen, label: str, label_style: TextStyle, place: Box, height: float) -> Box:
    """Write the label just above the lowest `height` of the place, and give that part."""
    above, below = place.rows(None, height)
    text = flow(label, label_style, above.width, above.height)
    pen.write_lines(text, above.centre, above.bottom - text.height - 0.5, Align.CENTRE)
    return below
