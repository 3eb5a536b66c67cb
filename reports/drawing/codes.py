"""Draws a QR code. A scanner needs white space around it."""

from reports.drawing.box import Box
from reports.drawing.pen import Pen
from reports.qr import qr


def draw_code(pen: Pen, link: str, square: Box) -> None:
    code = qr(link)
    module = square.width / code.size
    for column, row, length in code.bars:
        pen.shade(0, Box(square.left + column * module, square.top + row * module, length * module, module))
