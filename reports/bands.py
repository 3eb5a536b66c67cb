"""A sheet is a stack of bands, each as wide as the page and never split between pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reports.pen import Pen
from reports.style import MARGIN
from reports.text.wrapping import Wrapped


@dataclass(frozen=True)
class Band:
    height: float
    draw: Callable[[Pen, float], None]  # given the y of the band's top


def gap(height: float) -> Band:
    return Band(height, lambda pen, top: None)


def text_band(text: Wrapped) -> Band:
    return Band(text.height, lambda pen, top: pen.write_lines(text, MARGIN, top))


def paragraph(text: Wrapped) -> list[Band]:
    """A band a line, so that it may run on to the next page."""
    return [text_band(Wrapped((line,), text.style)) for line in text.lines]


def stack(bands: Sequence[Band]) -> Band:
    def draw(pen: Pen, top: float) -> None:
        for band in bands:
            band.draw(pen, top)
            top += band.height

    return Band(sum(band.height for band in bands), draw)
