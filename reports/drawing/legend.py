"""The small print that explains a sheet's abbreviations."""

from collections.abc import Iterable, Sequence
from functools import partial

from reports.drawing.bands import Band, paragraph
from reports.drawing.pen import Pen
from reports.style import MARGIN, SMALL, STRONG_SMALL
from reports.text.wrapping import width_of, wrap

Definition = tuple[str, str]  # a term and its meaning

_AFTER_TERM = 3
_AFTER_MEANING = 11


def definitions(entries: Iterable[Definition], width: float) -> list[Band]:
    """Terms in bold with their meanings, as many to a line as fit."""
    lines: list[list[Definition]] = []
    left = 0.0
    for term, meaning in entries:
        indent = width_of(term, STRONG_SMALL) + _AFTER_TERM
        for number, part in enumerate(wrap(meaning, SMALL, width - indent).lines):
            needed = indent + width_of(part, SMALL)
            if needed > left:
                lines.append([])
                left = width
            lines[-1].append(("" if number else term, part))
            left -= needed + _AFTER_MEANING
    return [Band(SMALL.leading, partial(_draw_definitions, line)) for line in lines]


def sentences(notes: Iterable[str], width: float) -> list[Band]:
    return [line for note in notes for line in paragraph(wrap(note, SMALL, width))]


def _draw_definitions(line: Sequence[Definition], pen: Pen, top: float) -> None:
    x: float = MARGIN
    baseline = SMALL.baseline(top + SMALL.leading / 2)
    for term, meaning in line:
        x = pen.write(term, STRONG_SMALL, x, baseline) + _AFTER_TERM
        x = pen.write(meaning, SMALL, x, baseline) + _AFTER_MEANING
