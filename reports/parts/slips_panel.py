"""What one player fills in on a match slip."""

from reports import style
from reports.drawing.box import Align, Box
from reports.drawing.pen import Pen
from reports.slips_view import SlipsSheet
from reports.style import TextStyle
from reports.text.units import as_unit
from reports.text.wrapping import flow

_PLAYER = TextStyle(12, bold=True)
_TIE_LABEL = TextStyle(6.5)
_TIE_CAPTION = TextStyle(7, bold=True, grey=style.MUTED)

_FIGURE_BOX = 27  # the heights of the boxes to write in
_TIE_BOX = 19
_TICK_BOX = 17
_SMALL_TICK_BOX = 9.5
_LETTER_BOX = 14


def draw_panel(pen: Pen, sheet: SlipsSheet, letter: str, player: str, box: Box) -> None:
    pen.rule(style.HEAVY_RULE, box.left, box.right, box.top)
    name, result, ties, signature = box.inset(0, 1).rows(20, 11 + _FIGURE_BOX, 34 + _TIE_BOX, None, gap=2.5)
    badge, name = name.columns(_LETTER_BOX, None, gap=5)
    pen.outline(style.THIN_RULE, Box.around((badge.centre, badge.middle), _LETTER_BOX, _LETTER_BOX))
    pen.write_in(letter, style.STRONG_FIGURE, badge, Align.CENTRE)
    pen.write_in(as_unit(player), _PLAYER, name)
    if not player:
        pen.rule(style.WRITING_LINE, name.left, name.right, name.bottom - 1)

    ticks = ("Winner", "Draw") if sheet.draws else ("Winner",)
    *places, leaving = result.columns(*[32] * len(ticks), *[None] * len(sheet.figures), 52, gap=8)
    for label, place in zip(ticks, places, strict=False):
        _draw_tick_box(pen, label, place)
    for label, place in zip(sheet.figures, places[len(ticks) :], strict=True):
        pen.outline(style.UNDERLINE, _under_label(pen, label, style.STRONG_SMALL, place, _FIGURE_BOX))
    for label, place in zip(("Conceded", "No-show", "Drop"), leaving.equal_rows(3), strict=True):
        _draw_small_tick_box(pen, label, place)

    if sheet.tie_figures:
        _draw_tie_boxes(pen, sheet.tie_figures, ties)

    baseline = signature.bottom - 2
    end = pen.write("Signature", style.SMALL, signature.left, baseline)
    pen.rule(style.THIN_RULE, end + 4, signature.right, baseline)


def _draw_tick_box(pen: Pen, label: str, place: Box) -> None:
    space = _under_label(pen, label, style.STRONG_SMALL, place, _FIGURE_BOX)
    pen.outline(style.HEAVY_RULE, Box.around((space.centre, space.middle), _TICK_BOX, _TICK_BOX))


def _draw_small_tick_box(pen: Pen, label: str, place: Box) -> None:
    square, words = place.columns(_SMALL_TICK_BOX, None, gap=3.5)
    pen.outline(style.UNDERLINE, Box.around((square.centre, square.middle), _SMALL_TICK_BOX, _SMALL_TICK_BOX))
    pen.write_in(label, style.STRONG_SMALL, words)


def _draw_tie_boxes(pen: Pen, labels: tuple[str, ...], box: Box) -> None:
    _, caption, boxes = box.rows(4, 13, None)
    pen.rule(style.HAIRLINE, box.left, box.right, caption.top - 1)  # or the caption might be taken for the boxes above
    caption, roll_off = caption.columns(None, 76)
    pen.write_in("Only if objective points are level", _TIE_CAPTION, caption)
    _draw_small_tick_box(pen, "Won the roll-off", roll_off)
    for label, place in zip(labels, boxes.equal_columns(len(labels), gap=3), strict=True):
        pen.outline(style.THIN_RULE, _under_label(pen, label, _TIE_LABEL, place, _TIE_BOX))


def _under_label(pen: Pen, label: str, label_style: TextStyle, place: Box, height: float) -> Box:
    """Write the label just above the lowest `height` of the place, and give that part."""
    above, below = place.rows(None, height)
    text = flow(label, label_style, above.width, above.height)
    pen.write_lines(text, above.centre, above.bottom - text.height - 0.5, Align.CENTRE)
    return below
