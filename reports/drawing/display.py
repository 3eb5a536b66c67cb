"""The serif faces of the sheets that are framed. A line that they cannot print is set as on any other sheet."""

from functools import cache, lru_cache
from importlib.resources import files

import uharfbuzz as harfbuzz

from reports.style import Face, TextStyle
from reports.text.font import Font
from reports.text.runs import Line, typeset
from reports.text.shaping import shaped_line

_FONTS: dict[Face, Font] = {}
_SANS_TO_SERIF = 0.86  # the size at which the other fonts look as large


def set_line(text: str, style: TextStyle) -> tuple[Line, TextStyle]:
    """With the style to write it in."""
    if style.face is None:
        return typeset(text, style.bold), style
    if line := _in_face(str(text), style.face):  # it may be a `Line` already
        return line, style
    return typeset(text, style.bold), style.scaled(_SANS_TO_SERIF)


def measure(text: str, style: TextStyle) -> float:
    line, style = set_line(text, style)
    return line.width * style.size


@lru_cache(maxsize=1024)
def _in_face(text: str, face: Face) -> Line | None:
    font = _font(face)
    if not (text.strip() and text.isprintable() and font.prints(text)):
        return None
    return Line(text, False, [run := shaped_line(font, text)], run.width)


@cache
def _font(face: Face) -> Font:
    """Two threads that each open it must get the same one, or a document would hold two."""
    path = files("rendercv_fonts") / "EB Garamond" / f"EBGaramond-{face}.ttf"
    return _FONTS.setdefault(face, Font(face, harfbuzz.Blob.from_file_path(str(path))))
