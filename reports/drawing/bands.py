"""A sheet is a stack of bands, each as wide as the page and never split between pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reports.drawing.pen import Pen
from reports.style import HEADING, MARGIN, SUBTITLE
from reports.text.wrapping import Wrapped


@dataclass(frozen=True)
class Band:
    height: float
    draw: Callable[[Pen, float], None]  # given the y of the band's top


def gap(height: float) -> Band:
    return Band(height, lambda pen, top: None)


def text_band(text: Wrapped, left: float = MARGIN) -> Band:
    return Band(text.height, lambda pen, top: pen.write_lines(text, left, top))


def title_band(title: str) -> Band:
    """The title of a section, in our own few words."""
    return stack([text_band(Wrapped((title,), HEADING)), gap(3)])


def remark(sentence: str) -> Band:
    """Stands in for rows when there are none."""
    return stack([gap(12), text_band(Wrapped((sentence,), SUBTITLE)), gap(12)])


def paragraph(text: Wrapped) -> list[Band]:
    """A band a line, so that it may run on to the next page."""
    return [text_band(Wrapped((line,), text.style)) for line in text.lines]


def stack(bands: Sequence[Band]) -> Band:
    def draw(pen: Pen, top: float) -> None:
        for band in bands:
            band.draw(pen, top)
            top += band.height

    return Band(sum(band.height for band in bands), draw)


def beside(bands: Sequence[Band]) -> Band:
    """Bands that each keep to their own part of the page's width, with their tops level."""

    def draw(pen: Pen, top: float) -> None:
        for band in bands:
            band.draw(pen, top)

    return Band(max((band.height for band in bands), default=0), draw)
