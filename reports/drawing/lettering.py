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

# A run's font, its part of a TJ array, and its spelling in hexadecimal. That part ends where the next run begins.
_Written = tuple[str, str, str | None]


@lru_cache
def filling(ink: Colour | float) -> str:
    """The operator that chooses a colour or a grey to fill with. In capitals, it chooses one to stroke with."""
    return "{} {} {} rg".format(*ink) if isinstance(ink, tuple) else f"{ink} g"


@lru_cache
def _figure(size: float) -> str:
    return str(round(size, 5))


def _spelled(word: str, spelling: str) -> str:
    """Or some viewers copy a raised accent to a new line, and a spare glyph as its code."""
    return f"]TJ/Span<</ActualText<feff{spelling}>>>BDC[{word}]TJ EMC["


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
        self._rise, self._font = 0.0, ("", "")
        yield
        self._canvas.addLiteral("\n".join(["BT", *self._text, "ET"]))

    def write(self, line: Line, style: TextStyle, x: float, y: float) -> None:
        if (ink := style.colour or style.grey) != self._ink:
            self._text.append(filling(ink))
            self._ink = ink
        if self.rise != self._rise:
            self._text.append(f"{self.rise:.3f} Ts")
            self._rise = self.rise
        runs, size = line.runs(), _figure(style.size)
        font, _, _ = self._written.get(runs[0]) or self._write_out(runs[0])
        # The first font goes before the line's place, or pypdf may join the line to one in a larger size.
        if (font, size) != self._font:
            self._text.append(f"/{font} {size} Tf")
        shown, font = self._joined(runs, font, size)
        self._font = font, size
        if _HEIGHT in shown:
            shown = self._at_heights(shown, style.size / UNITS_PER_EM)
        self._text.append(f"1 0 0 1 {x:.3f} {y - self.rise:.3f} Tm[{shown}]TJ".replace("[]TJ", " "))

    def _joined(self, runs: Sequence[Run], font: str, size: str) -> tuple[str, str]:
        """With the font in which they end. A word is spelled whole, or a browser may copy a syllable twice."""
        written, shown, word, spelling = self._written, "", "", ""
        for run in runs:
            its_font, glyphs, letters = written.get(run) or self._write_out(run)
            if spelling and (letters is None or its_font is not font):
                shown += _spelled(word, spelling)
                word = spelling = ""
            if its_font is not font:
                font = its_font
                shown += f"]TJ/{font} {size} Tf["
            if letters is None:
                shown += glyphs
            else:
                word += glyphs
                spelling += letters
        return shown + _spelled(word, spelling) if spelling else shown, font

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
        self._written[run] = written = font.name, shown, run.spelling and hexadecimal(run.spelling)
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
