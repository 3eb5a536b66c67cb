"""Puts typeset lines into a PDF, a run of glyphs at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from reportlab.pdfgen.canvas import Canvas

from reports.drawing.embedding import EmbeddedFont, hexadecimal
from reports.drawing.objects import Objects
from reports.style import Colour, TextStyle
from reports.text.font import UNITS_PER_EM, Font
from reports.text.glyphs import Run
from reports.text.runs import Line

_HEIGHT = "?"  # on each side of a height in font units, until the size and the rise of its line are known

# A run's font, whether it is spelled, its part of a TJ array, and its spelling. The part ends where the next begins.
_Written = tuple[str, bool, str, str]


@lru_cache
def filling(ink: Colour | float) -> str:
    """The operator that chooses a colour or a grey to fill with. In capitals, it chooses one to stroke with."""
    return "{} {} {} rg".format(*ink) if isinstance(ink, tuple) else f"{ink} g"


@lru_cache
def _sizing(size: float) -> str:
    """What follows the name of a font, to choose it."""
    return f" {round(size, 5)} Tf"


def _shown(glyphs: str, spelling: str) -> str:
    """With no spelling, some viewers would copy a raised accent to a new line, and a spare glyph as its code."""
    return f"/Span<</ActualText<feff{spelling}>>>BDC[{glyphs}]TJ EMC" if spelling else f"[{glyphs}]TJ"


class Lettering:
    """Writes its own operators: ReportLab's text object takes characters, and these are glyphs."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._embedded: list[EmbeddedFont] = []
        self._latest: dict[Font, EmbeddedFont] = {}
        self._written: dict[Run, _Written] = {}  # letters, syllables and short lines come again
        self.rise = 0.0  # moves the baseline that a reader of the text sees, and leaves the ink where it is

    @contextmanager
    def page(self) -> Iterator[None]:
        """One text object a page, told of an ink, a rise or a font only when it changes."""
        self._text: list[str] = []
        self._ink: Colour | float | None = None
        self._rise, self._font = 0.0, ""
        yield
        self._canvas.addLiteral("\n".join(["BT", *self._text, "ET"]))

    def write(self, line: Line, style: TextStyle, x: float, y: float) -> None:
        if (ink := style.colour or style.grey) != self._ink:
            self._text.append(filling(ink))
            self._ink = ink
        if self.rise != self._rise:
            self._text.append(f"{self.rise:.3f} Ts")
            self._rise = self.rise
        self._text.append(self._operators(line.runs(), style.size, f"1 0 0 1 {x:.3f} {y - self.rise:.3f} Tm"))

    def _operators(self, runs: Sequence[Run], size: float, place: str) -> str:
        """A word is spelled whole: a browser may copy a syllable twice if it has a spelling of its own."""
        written, sizing = self._written, _sizing(size)
        font, was_spelled, _, _ = written.get(runs[0]) or self._write_out(runs[0])
        # The first font goes before the line's place, or pypdf may join the line to one in a larger size.
        shown = place if font + sizing == self._font else f"/{font}{sizing} {place}"
        word = spelling = ""
        for run in runs:
            its_font, is_spelled, glyphs, letters = written.get(run) or self._write_out(run)
            if its_font is font and is_spelled is was_spelled:
                word += glyphs
                spelling += letters
            else:
                shown += _shown(word, spelling) if its_font is font else f"{_shown(word, spelling)}/{its_font}{sizing}"
                font, was_spelled, word, spelling = its_font, is_spelled, glyphs, letters
        self._font = font + sizing
        shown += _shown(word, spelling)
        return self._at_heights(shown, size / UNITS_PER_EM) if _HEIGHT in shown else shown

    def _write_out(self, run: Run) -> _Written:
        font = self._latest.get(run.font)
        if font is None or not font.has_room_for(run.glyphs):
            font = self._latest[run.font] = EmbeddedFont(run.font, f"F{len(self._embedded)}")
            self._embedded.append(font)
        if run.heights:
            shown, height = "", 0
            for glyph, up in zip(run.glyphs, run.heights, strict=True):
                shown += f"<{font[glyph]}>" if up == height else f"]TJ {_HEIGHT}{up}{_HEIGHT} Ts[<{font[glyph]}>"
                height = up
            shown += f"]TJ {_HEIGHT}0{_HEIGHT} Ts[" if height else ""
        else:
            shown = f"<{''.join(map(font.__getitem__, run.glyphs))}>"
        if run.indent:
            shown = f" {-run.indent}{shown}"
        if run.overhang:
            shown = f"{shown}{run.overhang} "
        spelling = hexadecimal(run.spelling) if run.spelling else ""
        self._written[run] = written = font.name, run.spelling is not None, shown, spelling
        return written

    def _at_heights(self, shown: str, unit: float) -> str:
        parts = shown.split(_HEIGHT)
        rises = {height: f"{self.rise + int(height) * unit:.3f}" for height in set(parts[1::2])}
        parts[1::2] = map(rises.__getitem__, parts[1::2])
        return "".join(parts)

    def embed_fonts(self) -> None:
        document = self._canvas._doc  # type: ignore[attr-defined]
        for font in self._embedded:
            document.idToObject["BasicFonts"][font.name] = font.add_to(Objects(document))  # which every page may use
