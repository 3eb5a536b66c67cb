"""Writes a PDF's dictionaries and streams, for ReportLab to number and to put in the file."""

import zlib

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject, PDFStreamFilterZCompress

_COMPRESSED_FROM = 4000  # bytes. A smaller stream would save too little to be worth the time


class Compression(PDFStreamFilterZCompress):
    """Of a page's operators. ReportLab's level saves a sixth more, and takes an eighth of a small sheet's time."""

    def encode(self, text: str) -> bytes:
        return zlib.compress(text.encode(), zlib.Z_BEST_SPEED)


class Objects:
    """Each method adds one to the document, and gives a reference to it."""

    def __init__(self, document: PDFDocument) -> None:
        self._document = document

    def dictionary(self, entries: str) -> str:
        return self._added(f"<< {entries} >>".encode())

    def stream(self, content: bytes, entries: str = "", *, compressible: bool = True) -> str:
        if compressible and len(content) >= _COMPRESSED_FROM:
            content, entries = zlib.compress(content, zlib.Z_BEST_SPEED), f"{entries} /Filter /FlateDecode"
        return self._added(f"<< /Length {len(content)} {entries} >>\nstream\n".encode() + content + b"\nendstream")

    def _added(self, written: bytes) -> str:
        reference = self._document.Reference(_Written(written))  # type: ignore[no-untyped-call]
        return "{} {} R".format(*self._document.idToObjectNumberAndVersion[reference.name])


class _Written(PDFObject):
    """ReportLab's own dictionaries take longer to write than a font takes to subset."""

    def __init__(self, written: bytes) -> None:
        self._written = written

    def format(self, document: PDFDocument) -> bytes:
        return self._written
