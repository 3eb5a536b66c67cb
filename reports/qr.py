"""QR codes as plain geometry, for a sheet or a page to draw."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel


@dataclass(frozen=True)
class Qr:
    size: int  # in modules, without the white margin that a scanner needs
    bars: tuple[tuple[int, int, int], ...]  # each dark run's column, row and length


def qr(text: str) -> Qr:
    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(text)
    code.make()
    return Qr(len(code.modules), tuple(bar for row, modules in enumerate(code.modules) for bar in _bars(row, modules)))


def _bars(row: int, modules: list[bool]) -> Iterator[tuple[int, int, int]]:
    column = 0
    for dark, run in groupby(modules, key=bool):
        length = len(list(run))
        if dark:
            yield column, row, length
        column += length
