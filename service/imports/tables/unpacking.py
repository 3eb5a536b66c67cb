"""Reads a workbook from standard input and prints its visible sheets as JSON. It runs as a process of its own.

calamine lays a sheet out in full, so two cells far apart make it ask for gigabytes. Refused them, Rust aborts.
"""

import json
import re
import sys
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

NEVER_CALCULATED = "#UNCALCULATED!"

# calamine reads each of these as an empty cell, so they are made text first.
_FAILED_FORMULAS = (
    # An error in XLSX.
    (rb'(<(?:\w+:)?c\s[^<>]*?\bt=)"e"', rb'\1"str"'),
    # A formula in XLSX that a script wrote, and that has no result yet. An empty result has t="str".
    (
        rb'<c( r="\w+")(?![^<>]* t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>',
        rb'<c\1 t="str"><v>%b</v></c>' % NEVER_CALCULATED.encode(),
    ),
    # An error in ODS.
    (rb'office:value-type="\w+" office:[\w-]+="0?" calcext:value-type="error"', b'office:value-type="string"'),
)


def main(memory: int) -> None:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses this limit
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    try:
        book = CalamineWorkbook.from_filelike(_with_errors_as_text(sys.stdin.buffer.read()))
        sheets = {
            sheet.name: _filled_rows(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        }
    except CalamineError as error:
        sys.exit(str(error))
    json.dump(sheets, sys.stdout)


def _with_errors_as_text(content: bytes) -> BytesIO:
    if not content.startswith(b"PK"):
        return BytesIO(content)
    with zipfile.ZipFile(BytesIO(content)) as book, zipfile.ZipFile(file := BytesIO(), "w") as copy:
        for name in book.namelist():
            part = book.read(name)
            if name == "content.xml" or name.startswith("xl/worksheets/"):
                for failed, as_text in _FAILED_FORMULAS:
                    part = re.sub(failed, as_text, part)
            copy.writestr(name, part)
    file.seek(0)
    return file


def _filled_rows(rows: Sequence[Sequence[object]]) -> list[tuple[int, list[str]]]:
    return [(number, list(map(_text, row))) for number, row in enumerate(rows, 1) if row.count("") < len(row)]


def _text(value: object) -> str:
    """Fifteen digits are what a spreadsheet shows, so a formula's 43.99999999999999 is 44."""
    return f"{value:.15g}" if isinstance(value, float) else str(value)


if __name__ == "__main__":
    main(int(sys.argv[1]))
