"""Lines to sign on, side by side."""

from collections.abc import Sequence

from reports import style
from reports.drawing.bands import Band, beside, stack, text_band, title_band
from reports.drawing.box import Box
from reports.drawing.fitting import fit_name
from reports.drawing.pages import Section
from reports.drawing.pen import Pen
from reports.text.units import as_unit
from reports.text.wrapping import flow

_ACROSS = 3
_ROOM_TO_SIGN = 28
_DATE_WIDTH = 44


def signatures_section(signatories: Sequence[str], result: str, span: Box) -> Section:
    """The `result` is repeated, since the page that is signed may show little else of it."""
    places = span.equal_columns(_ACROSS, gap=style.COLUMN_GAP)
    rows = (signatories[start : start + _ACROSS] for start in range(0, len(signatories), _ACROSS))
    recital = flow(f"The result that stands: {result}." * bool(result), style.PROSE, span.width, height=40)
    header = stack([title_band("Signatures"), text_band(recital)])
    return Section(header, [beside(list(map(_signature, row, places))) for row in rows])


def _signature(signatory: str, place: Box) -> Band:
    signature, date = place.columns(None, _DATE_WIDTH, gap=5)
    name = fit_name(as_unit(signatory), style.DETAIL, signature.width, height=90)

    def draw(pen: Pen, top: float) -> None:
        for line in (signature, date):
            pen.rule(style.THIN_RULE, line.left, line.right, top + _ROOM_TO_SIGN)
        pen.write_lines(name, signature.left, top + _ROOM_TO_SIGN + 2)
        pen.write("Date", style.SMALL, date.left, top + _ROOM_TO_SIGN + 10.5)

    return Band(_ROOM_TO_SIGN + 2 + name.height, draw)
