"""Cuts a line of text into runs, each in one script, one direction and one font."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from reports.text.clusters import INVISIBLE, clusters, left_to_right
from reports.text.fallback import body_font, fonts
from reports.text.font import Font, Glyph

_PLAIN_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC", "EAST ASIAN"}
_UNPRINTABLE = {"Cc", "Cf", "Cs"}  # controls and lone surrogates, for which some fonts have a glyph all the same
_BREAKS = re.compile(r"[\t\n\r\u2028\u2029]+")


@dataclass(frozen=True)
class Run:
    font: Font
    text: str  # from left to right, as PDF stores it
    width: float  # in ems
    glyphs: tuple[Glyph, ...] | None = None  # None where the text needs no shaping


@dataclass(frozen=True)
class Line:
    runs: tuple[Run, ...]  # from left to right
    width: float  # in ems


@lru_cache(maxsize=16384)
def typeset(text: str, bold: bool = False) -> Line:
    if text.isascii() and text.isprintable():
        runs = [_plain(body_font(bold=bold), text)]
    else:
        runs = list(_runs(unicodedata.normalize("NFC", _BREAKS.sub(" ", text)), bold))
    return Line(tuple(runs), sum(run.width for run in runs))


def _runs(text: str, bold: bool) -> Iterator[Run]:
    text = text.lstrip("".join(INVISIBLE)) or text  # pasted names often begin with a direction mark
    placed = left_to_right(clusters(text))
    for (_, right_to_left), group in groupby(placed, key=lambda item: (_script(item[0]), item[1])):
        yield from _in_fewest_fonts([cluster for cluster, _ in group], right_to_left, bold)


def _in_fewest_fonts(word: Sequence[str], right_to_left: bool, bold: bool) -> Iterator[Run]:
    """One font for the whole word if any has it all, so that a Chinese name is not half in Japanese forms."""
    text = "".join(reversed(word) if right_to_left else word)
    if font := _font_for(word, bold):
        yield _set(font, text, right_to_left)
        return
    for font, group in groupby(word, key=lambda cluster: _font_for([cluster], bold)):
        part = list(group)
        if font:
            yield _set(font, "".join(reversed(part) if right_to_left else part), right_to_left)
        else:
            yield from (run for cluster in part for run in _spelled_out(cluster, bold))


def _spelled_out(cluster: str, bold: bool) -> Iterator[Run]:
    """The last resort: whatever no font prints is shown as its code point."""
    for character in cluster:
        if font := _font_for([character], bold):
            yield _set(font, character, right_to_left=False)
        elif character not in INVISIBLE or character == cluster:
            yield _plain(body_font(bold=bold), f"[U+{ord(character):04X}]")


def _font_for(word: Sequence[str], bold: bool) -> Font | None:
    visible = set("".join(word)) - INVISIBLE
    stray_mark = any(unicodedata.category(cluster[0]) == "Mn" for cluster in word)
    if not visible or stray_mark or any(unicodedata.category(character) in _UNPRINTABLE for character in visible):
        return None
    return next((font for font in fonts(bold=bold) if all(map(font.prints, visible))), None)


def _set(font: Font, text: str, right_to_left: bool) -> Run:
    if font.plain and not right_to_left and all(map(_stands_alone, text)):
        return _plain(font, text)
    glyphs, width = font.shape(text, right_to_left=right_to_left)
    return Run(font, text[::-1] if right_to_left else text, width, glyphs)


def _plain(font: Font, text: str) -> Run:
    return Run(font, text, font.plain_width(text))


def _stands_alone(character: str) -> bool:
    """Whether ReportLab can set the character itself. It writes a broken text map for any beyond U+FFFF."""
    if character > "\uffff" or character in INVISIBLE or unicodedata.category(character).startswith("M"):
        return False
    return not character.isalpha() or _script(character) in _PLAIN_SCRIPTS


def _script(cluster: str) -> str:
    """Python has no script property, but a letter's Unicode name begins with its script."""
    base = cluster[0]
    if base.isascii():
        return "LATIN"
    if base.isalpha() and unicodedata.east_asian_width(base) == "W":
        return "EAST ASIAN"  # Han, kana and Hangul mix within one name
    return unicodedata.name(base, "").partition(" ")[0]
