"""Glyphs as PDF forms: each outline is stored once in a document, and drawn by name wherever it is needed."""

import zlib
from collections.abc import Iterable

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject

from reports.text.font import UNITS_PER_EM, Font, Glyph
from reports.text.remembering import remembered

_BOUNDS = b"[%d %d %d %d]" % tuple(ems * UNITS_PER_EM for ems in (-4, -4, 16, 4))


class Outlines:
    def __init__(self, document: PDFDocument) -> None:
        self._document = document
        self._forms: dict[Font, dict[int, tuple[str, str]]] = {}  # by glyph: its name, and what draws it

    def draw(self, font: Font, glyphs: Iterable[Glyph]) -> tuple[str, list[str]]:
        """The operators that draw the glyphs in font units, and the forms that the page must list for them."""
        known = self._forms.setdefault(font, {})
        operators, forms, x, y = [], [], 0, 0
        for index, next_x, next_y in glyphs:
            form, drawn = known.get(index) or self._add(font, index)
            forms.append(form)
            operators.append(f"1 0 0 1 {next_x - x} {next_y - y} cm {drawn}")
            x, y = next_x, next_y
        return " ".join(operators), forms

    def _add(self, font: Font, index: int) -> tuple[str, str]:
        form = f"g{list(self._forms).index(font)}.{index}"
        self._document.addForm(form, _Form(_stream(font, index)))
        return self._forms[font].setdefault(index, (form, f"/{self._document.getXObjectName(form)} Do"))


class _Form(PDFObject):
    """Finished bytes. ReportLab takes longer to write a hundred forms of its own than a page of text."""

    def __init__(self, stream: bytes) -> None:
        self._stream = stream

    def format(self, document: PDFDocument) -> bytes:
        return self._stream


@remembered(2_000_000, bytes.__len__)
def _stream(font: Font, index: int) -> bytes:
    outline = font.outline(index)
    content = zlib.compress(f"{outline} f".encode() if outline else b"")
    head = b"/Type /XObject /Subtype /Form /BBox %s /Resources << >> /Filter /FlateDecode" % _BOUNDS
    return b"<< %s /Length %d >>\nstream\n%s\nendstream" % (head, len(content), content)
