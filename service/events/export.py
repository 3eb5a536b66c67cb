"""Reading an exported log: JSON Lines, an entry a line."""

import codecs
import io
from collections.abc import Iterator
from itertools import count
from typing import IO, NoReturn

from service.events.chain import StoredEntry
from service.events.codec import refuse_newer_format
from service.events.errors import DamagedLog

MAX_LINE = 4 * 1024 * 1024
SQLITE_HEADER = b"SQLite format 3\0"
_BYTE_ORDER_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_export(file: IO[bytes]) -> Iterator[StoredEntry]:
    """Streams a seekable file. What a mail client or PowerShell does to one is no damage: line ends, a byte order
    mark, UTF-16, and blank lines at the end."""
    encoding = "utf-16" if file.read(2) in _BYTE_ORDER_MARKS else "utf-8-sig"
    file.seek(0)
    # A bad byte becomes U+FFFD, which fails the hash of the line that it is in.
    text = io.TextIOWrapper(file, encoding, errors="replace")
    try:
        for number in count(1):
            raw = text.readline(MAX_LINE)
            line = raw.rstrip("\n \t")
            if not line and _only_blanks_follow(text):
                return
            yield StoredEntry.from_line(line) or _refuse(
                line, number, is_last=not raw.endswith("\n") and len(raw) < MAX_LINE
            )
    finally:
        if not file.closed:
            text.detach()  # or it would close the caller's file


def _only_blanks_follow(text: IO[str]) -> bool:
    return not any(chunk.strip() for chunk in iter(lambda: text.read(io.DEFAULT_BUFFER_SIZE), ""))


def _refuse(line: str, number: int, *, is_last: bool) -> NoReturn:
    refuse_newer_format(line, number)
    if not line:
        raise DamagedLog(number, "is blank. Each line of an export is one entry.")
    if line.startswith(SQLITE_HEADER.decode()):
        raise DamagedLog(number, "is missing: this is a database or a backup, which `warledger restore` reads.")
    if is_last and line.startswith('{"format"'[: len(line)]):
        raise DamagedLog(number, "is cut short. Export or copy the file again.")
    raise DamagedLog(
        number,
        "is not an entry ending in its hash. Use the file exactly as Warledger exported it, without reformatting.",
    )
