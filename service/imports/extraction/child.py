"""A script: reads a file from standard input, and prints a workbook's visible sheets as JSON, or a PDF's text.

A small file can ask for gigabytes. calamine lays a sheet out in full, however far apart its cells are, and aborts when
it is refused the memory.
"""

import json
import re
import sys
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import BytesIO

NEVER_CALCULATED = "#UNCALCULATED!"
DAMAGED, TOO_LARGE = 3, 4  # exit statuses. Being killed, or aborting, also means too large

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


def main(kind: str, memory: int, seconds: int) -> int:
    _cap(memory, seconds)
    content = sys.stdin.buffer.read()
    try:
        for piece in _pages(content) if kind == "pdf" else _sheets(content):
            sys.stdout.buffer.write(piece.encode(errors="replace"))
    except BaseException as error:  # a panic in Rust is no Exception
        return TOO_LARGE if re.search("memory|limit exceeded", repr(error), re.IGNORECASE) else DAMAGED
    return 0


def _cap(memory: int, seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_AS, memory)):
            with suppress(ValueError, OSError):  # macOS refuses the last
                resource.setrlimit(limit, (most, most))


def _pages(content: bytes) -> Iterator[str]:
    sys.modules["numpy"] = None  # type: ignore[assignment]  # not needed, and its threads would use up the memory cap
    from pypdfium2 import PdfDocument

    for page in PdfDocument(content):
        text = page.get_textpage().get_text_range()
        yield re.sub("[\x02\ufffe]", "-", text).replace("\r\n", "\n") + "\n"  # its marks for a hyphen at a line's end


def _sheets(content: bytes) -> Iterator[str]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(_with_errors_as_text(content))
    sheets = {
        sheet.name: _filled_rows(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False))
        for sheet in book.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
    }
    return json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).iterencode(sheets)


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
    sys.exit(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
