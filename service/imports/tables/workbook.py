"""XLSX and ODS."""

import zipfile
from io import BytesIO

import msgspec

from service.imports import limits
from service.imports.extraction.parent import extract
from service.imports.faults import over_limit, unreadable
from service.imports.tables.rows import Sheet, rows_from

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGED = "The file is damaged, locked with a password, or not a spreadsheet. Save it again as XLSX, ODS or CSV."
_SPRAWLING = "The workbook has cells far outside its table, or is too large. Copy the table alone into a new one."


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_EXCEL))


def sheets_from_workbook(content: bytes) -> list[Sheet]:
    """The visible sheets that hold anything."""
    if content.startswith(_ZIP) and _unpacked_size(content) > limits.UNPACKED_BYTES:
        raise over_limit(f"The workbook unpacks to more than {limits.UNPACKED_BYTES:,} bytes. Send the table alone.")
    extracted = msgspec.json.decode(extract("workbook", content, damaged=_DAMAGED, too_large=_SPRAWLING))
    if sum(map(len, extracted.values())) > limits.LINES:
        raise over_limit(_SPRAWLING)
    sheets = [Sheet(rows, name) for name, cells in extracted.items() if (rows := rows_from(cells))]
    if not sheets:
        raise unreadable("The workbook is empty. Check that it was saved, and that its sheet is not hidden.")
    return sheets


def _unpacked_size(content: bytes) -> int:
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError):
        raise unreadable(_DAMAGED) from None
