"""From bytes to text, in whatever encoding they were saved."""

import codecs
import re
from typing import Any
from unicodedata import normalize

import orjson

from service.imports.faults import quoted, unreadable

_MARKS = (  # UTF-32's mark begins with UTF-16's, so it comes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = {b"%PDF": "a PDF", b"\x89PNG": "a picture", b"\xff\xd8\xff": "a picture", b"{\\rtf": "a Rich Text document"}
_WESTERN = ("cp1252", "mac_roman", "cp850")
_ELSEWHERE = ["cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"]
# What Western text never has, and another code page gives when read as one: a word of accented letters alone,
# a sign inside a word, or an accented capital after a small letter.
_GARBLED = re.compile(
    r"[^\x00-\x7f\xa0]{4}|[a-z][À-ÖØ-ÞŠŒŽŸ]|[A-Za-z](?![’‘´–—·×…\xa0\xad])[^\x00-\x7fÀ-ÿŠšŒœŽžŸ][a-z]|[a-z][‚„ƒ†‡ˆ‰]"
)
# Central European and Turkish text reads as Windows-1252 too, but with spellings that Western names do not have.
_EASTERN = re.compile(
    r"ø[áíì]|[áí]ø|[a-z]ì[a-z]|[Èè][aeiouáí]|[a-z]iè\b|iæ\b|ñsk|\B£[a-z]{2}|[a-z]{2}[³¹]"  # ř ě č ć ń ł ą
    r"|[Yy]ý|ý[a-z]{1,3}ý|[a-z]þ[aeiýtk]|[Çç][a-z]{0,3}[ðý]|Ý[bls]|oð[al]n?\b|oðlu"  # ı ş ğ İ
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad"))
_CODE_FENCE = re.compile(r"^```\w*\n|^```|```$")
_SAVE_AS_UTF8 = "Save it again as UTF-8, or as a workbook."


def decoded(content: bytes) -> str:
    """With every line end as a line feed."""
    for signature, kind in _NOT_TEXT.items():
        if content.startswith(signature):
            raise unreadable(f"The file is {kind}. Copy its text and paste that, or send a spreadsheet.")
    text = _decode(content).lstrip("\ufeff").rstrip("\x1a\x00")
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


def tidy(text: str) -> str:
    """A cell as it looks: on one line, with single spaces and nothing invisible."""
    return " ".join((text if text.isascii() else normalize("NFC", text).translate(_INVISIBLE)).split())


def parsed_json(text: str) -> Any:
    try:
        return orjson.loads(text.strip())
    except orjson.JSONDecodeError as error:
        raise unreadable(f"The file is not valid JSON ({error}). Mend it there, or save it again.") from None


def _decode(content: bytes) -> str:
    declared = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _unmarked_utf16(content)
    try:
        return content.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        mostly = content.decode("utf-8", "replace")
        if declared or len(re.findall(r"[^\x00-\x7f]", mostly)) > 2 * mostly.count("\ufffd"):
            line = content.count(b"\n", 0, error.start) + 1
            raise unreadable(f"Line {line} is damaged, or in another encoding than the rest. {_SAVE_AS_UTF8}") from None
    return _from_a_code_page(content)


def _unmarked_utf16(content: bytes) -> str | None:
    start = content[:4096].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) <= len(start) / 8:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _from_a_code_page(content: bytes) -> str:
    """A detector goes wrong on a short list with one accent, so it is asked only when no Western reading is sound."""
    readings = {name: content.decode(name, "replace") for name in _WESTERN}
    sound = {name: text for name, text in readings.items() if "\ufffd" not in text and not _GARBLED.search(text)}
    if "cp1252" not in sound and (text := _detected(content)):
        return text
    for number, line in enumerate(readings["cp1252"].splitlines(), 1):
        if _EASTERN.search(line):
            raise unreadable(f"Line {number} reads as {quoted(line)}, so its encoding is in doubt. {_SAVE_AS_UTF8}")
    if "cp1252" in sound:
        return sound["cp1252"]
    if len(set(sound.values())) == 1:
        return sound.popitem()[1]
    raise unreadable(f"The file's encoding cannot be told. {_SAVE_AS_UTF8}")


def _detected(content: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(content, cp_isolation=_ELSEWHERE).best()
    return str(best) if best and best.coherence else None
