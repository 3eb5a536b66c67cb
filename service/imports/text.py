"""From bytes to text, in whatever encoding they were saved."""

import codecs
import re
from contextlib import suppress
from typing import Any

import chardet
import msgspec

from service.domain.refusals import Unreadable
from service.domain.words import normalised
from service.events.encoding import TooDeep, from_json
from service.imports import limits
from service.imports.faults import over_limit, quoted, unreadable

_NOT_TEXT = {b"%PDF": "a PDF", b"\x89PNG": "a picture", b"\xff\xd8\xff": "a picture", b"{\\rtf": "a Rich Text document"}
# Python's other codecs, such as punycode and unicode_escape, are not ways to save a file.
_FILE_ENCODING = re.compile(r"utf-(?!7)|cp\d|iso|mac-|koi8|gb|big5|shift_jis|euc_|tis-|ascii")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\xad]")
_CODE_FENCE = re.compile(r"^```\w*\n|^```|```$")


def decoded(content: bytes, encoding: str | None = None) -> str:
    """With every line end as a line feed. The encoding is detected unless one is given."""
    for signature, kind in _NOT_TEXT.items():
        if content.startswith(signature):
            raise unreadable(f"The file is {kind}. Copy its text and paste that, or send a spreadsheet.")
    text = _decode(content, known_encoding(encoding) if encoding else _detected(content))
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise unreadable(
            f"Line {line} holds the control character {control[0]!r}, so the file is neither text nor a workbook. "
            "Remove it, or send CSV, XLSX, ODS, JSON or plain text."
        )
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.lstrip().startswith("```"):  # copied out of a chat
        text = _CODE_FENCE.sub("", text.strip())
    if not text.strip():
        raise unreadable("The file is empty. Check that it was saved, and send it again.")
    return text


def known_encoding(name: str) -> str:
    with suppress(LookupError, ValueError):
        if _FILE_ENCODING.match(codec := codecs.lookup(name[:40]).name):
            return codec
    raise unreadable(f"{quoted(name)} is not a known encoding. Give one such as utf-8, windows-1250 or shift_jis.")


def letters(text: str) -> str:
    """What is left of a word once case, spacing and punctuation are set aside."""
    return "".join(filter(str.isalnum, normalised("NFKC", text).casefold()))


def tidy(text: str) -> str:
    """A cell as it looks: on one line, with single spaces and nothing invisible.

    Text too long to be any value is cut, and stays too long.
    """
    if text.isascii():
        return " ".join(text.split())[: limits.VALUE_CHARACTERS + 1]
    text = " ".join(_INVISIBLE.sub("", text).split())
    return text[: limits.VALUE_CHARACTERS + 1] if len(text) > limits.VALUE_CHARACTERS else normalised("NFC", text)


def parsed_json(text: str) -> Any:
    content = text.strip().encode()
    try:
        return from_json(content)
    except TooDeep as error:
        raise over_limit(f"The file cannot be read: {error}. Export it again.") from None
    except msgspec.DecodeError as error:
        fault = re.sub(r"byte (\d+)", lambda at: f"line {len(content[: int(at[1]) + 1].splitlines())}", str(error))
        raise unreadable(f"The file is not valid JSON ({fault}). Mend it there, or save it again.") from None


def require_few_values(text: str) -> None:
    """For JSON that is held to a schema, which examines every value before it counts them."""
    if text.count(",") > limits.JSON_VALUES:
        raise over_limit(f"The file has more than {limits.JSON_VALUES:,} values. Send one force at a time.")


def _detected(content: bytes) -> str:
    """From the whole file, since its only accent may be on the last line."""
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(content, encoding_era=era, prefer_superset=True, max_bytes=len(content) + 1)
    return found["encoding"] or "utf-8"


def _decode(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise unreadable(
            f"Line {line} cannot be read as {encoding}: the file is damaged, is not text, or has another encoding. "
            "Choose its encoding, or save it again as UTF-8 or as a workbook."
        ) from None


def plain_text(content: bytes, encoding: str | None = None) -> str:
    """For a file that can only be text, so that advice about spreadsheets would mislead."""
    try:
        return decoded(content, encoding)
    except Unreadable as refusal:
        cause = refusal.detail.partition(". ")[0]
        raise unreadable(f"{cause}. Save the document as plain text in UTF-8, or paste its text.") from None
