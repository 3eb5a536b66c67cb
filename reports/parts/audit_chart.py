"""A line chart that needs no colour: a thin dashed line lies on a broad grey one, so both show where they coincide."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from math import ceil

from reports import style
from reports.audit_view import Chart
from reports.drawing.bands import Band, gap, stack, text_band
from reports.drawing.box import Align, Box, Point
from reports.drawing.pen import Pen
from reports.style import RuleStyle
from reports.text.wrapping import fit, widest

_PLOT_HEIGHT = 84
_LABELS_HEIGHT = 10
_CLEARANCE = 6  # around the plot, for the markers on its edge
_SCALE_WIDTH = 24
_SAMPLE_WIDTH = 26
_LABEL_WIDTHS = (10, 44)  # the narrowest keeps markers apart; a label beyond the widest is shrunk


@dataclass(frozen=True)
class _Look:
    line: RuleStyle
    marker_size: float
    marker_grey: float

    def draw(self, pen: Pen, points: Sequence[Point], marked: Sequence[Point]) -> None:
        if points:
            pen.line(self.line, points)
        for point in marked:
            marker = Box.around(point, self.marker_size, self.marker_size)
            pen.shade(self.marker_grey, marker)
            pen.outline(style.THIN_RULE, marker)


_LOOKS = (_Look(RuleStyle(3.2, grey=0.68), 7, style.WHITE), _Look(RuleStyle(1, dashes=(3, 2)), 2.8, style.BLACK))


def chart_band(chart: Chart, span: Box) -> Band:
    title = text_band(fit(chart.title, style.COLUMN_HEADING, span.width, height=35), span.left)
    height = _PLOT_HEIGHT + 2 * _CLEARANCE + _LABELS_HEIGHT
    plot = Band(height, lambda pen, top: _draw_plot(pen, chart, Box(span.left, top, span.width, height)))
    key = [_key(series.name, look, span) for series, look in zip(chart.series, cycle(_LOOKS))]
    return stack([title, plot, gap(2), *key])


def _draw_plot(pen: Pen, chart: Chart, box: Box) -> None:
    upper, lower = box.rows(None, _LABELS_HEIGHT)
    scale, plot = upper.inset(0, _CLEARANCE).columns(_SCALE_WIDTH, None, gap=4)
    top = max([chart.top, *(value for series in chart.series for value in series.values)]) or 1

    def y_of(value: float) -> float:
        return plot.bottom - plot.height * value / top

    steps = next((steps for steps in (5, 4, 3, 2) if top % steps == 0), 1)
    for value in (top * step / steps for step in range(steps + 1)):
        pen.rule(style.HAIRLINE if value else style.THIN_RULE, plot.left, plot.right, y_of(value))
        place = Box.around((scale.centre, y_of(value)), scale.width, _LABELS_HEIGHT)
        pen.write_in(f"{value:g}", style.SMALL, place, Align.RIGHT)

    if not chart.labels:
        return
    narrowest, widest_allowed = _LABEL_WIDTHS
    label_width = min(max(widest(chart.labels, style.SMALL) + 2, narrowest), widest_allowed)
    xs = [column.centre for column in plot.inset(label_width / 2).equal_columns(len(chart.labels))]
    every = ceil(label_width * len(xs) / (plot.width - label_width))  # a long match has room for only some labels
    for label, x in zip(chart.labels[::every], xs[::every], strict=True):
        pen.write_in(label, style.SMALL, Box.around((x, lower.middle), label_width, lower.height), Align.CENTRE)
    for series, look in zip(chart.series, cycle(_LOOKS)):
        points = list(zip(xs, map(y_of, series.values), strict=False))
        look.draw(pen, points, marked=points[::every])


def _key(name: str, look: _Look, span: Box) -> Band:
    _, sample, words = span.columns(_SCALE_WIDTH, _SAMPLE_WIDTH, None, gap=4)
    text = fit(name, style.DETAIL, words.width, height=55)

    def draw(pen: Pen, top: float) -> None:
        y = text.middle_of(0, top)
        look.draw(pen, [(sample.left, y), (sample.right, y)], marked=[(sample.centre, y)])
        pen.write_lines(text, words.left, top)

    return Band(text.height, draw)
