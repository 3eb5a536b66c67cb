"""Sets a word, meaning any stretch of one script and direction, as runs of glyphs in the fewest fonts."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby, pairwise

from reports.text.clusters import INVISIBLE
from reports.text.fallback import body_font, font_for
from reports.text.font import UNITS_PER_EM, Font, Glyph
from reports.text.remembering import remembered

_PLAIN_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC", "EAST ASIAN"}


@dataclass(slots=True, eq=False)
class Run:
    font: Font
    text: str  # from left to right, as PDF stores it
    width: float  # in ems
    glyphs: tuple[Glyph, ...] | None = None  # None where the text needs no shaping


def size_of(runs: Iterable[Run]) -> int:
    """The room that they take in a cache, in characters. The entry itself takes about as much as eight."""
    return 8 + sum([len(run.text) for run in runs])


@dataclass(slots=True)
class Word:
    runs: list[Run]  # from left to right
    advances: list[float]  # the width in ems that each cluster takes here, in the order of reading

    def size(self) -> int:
        return size_of(self.runs)


@remembered(100_000, Word.size)
def set_word(clusters: tuple[str, ...], right_to_left: bool, bold: bool) -> Word:
    parts = list(_in_fewest_fonts(clusters, right_to_left, bold))
    placed = reversed(parts) if right_to_left else parts
    return Word([run for part in placed for run in part.runs], [each for part in parts for each in part.advances])


@lru_cache(maxsize=8192)
def script_of(character: str) -> str:
    """Python has no script property, but a letter's Unicode name begins with its script."""
    if character.isascii():
        return "LATIN"
    if character.isalpha() and unicodedata.east_asian_width(character) == "W":
        return "EAST ASIAN"  # Han, kana and Hangul mix within one name
    return unicodedata.name(character, "").partition(" ")[0]


def plain_run(font: Font, text: str) -> Run:
    return Run(font, text, font.plain_width(text))


def _in_fewest_fonts(word: Sequence[str], right_to_left: bool, bold: bool) -> Iterator[Word]:
    """One font for the whole word if any has it all, so that a Chinese name is not half in Japanese forms."""
    if font := _font_for(word, bold):
        yield _in_font(font, word, right_to_left)
        return
    fonts = {cluster: _font_for([cluster], bold) for cluster in set(word)}
    for font, group in groupby(word, key=fonts.__getitem__):
        if font:
            yield _in_font(font, list(group), right_to_left)
        else:
            yield from (_spelled_out(cluster, bold) for cluster in group)


@lru_cache(maxsize=1024)
def _spelled_out(cluster: str, bold: bool) -> Word:
    """The last resort: whatever no font prints is shown as its code point."""
    runs: list[Run] = []
    for character in cluster:
        if font := _font_for([character], bold):
            runs += _in_font(font, [character], right_to_left=False).runs
        elif character not in INVISIBLE or character == cluster:
            runs.append(plain_run(body_font(bold=bold), f"[U+{ord(character):04X}]"))
    return Word(runs, [sum(run.width for run in runs)])


def _font_for(word: Sequence[str], bold: bool) -> Font | None:
    stray_mark = "Mn" in [unicodedata.category(cluster[0]) for cluster in set(word)]
    return None if stray_mark else font_for(set("".join(word)) - INVISIBLE, bold=bold)


def _in_font(font: Font, clusters: Sequence[str], right_to_left: bool) -> Word:
    text = "".join(clusters)
    if font.plain and not right_to_left and all(map(_stands_alone, set(text))):
        glyphs, advances = None, font.plain_advances(text)
    else:
        glyphs, advances = font.shape(text, right_to_left=right_to_left)
    run = Run(font, text[::-1] if right_to_left else text, sum(advances) / UNITS_PER_EM, glyphs)
    spans = pairwise(accumulate(map(len, clusters), initial=0))
    return Word([run], [sum(advances[start:end]) / UNITS_PER_EM for start, end in spans])


@lru_cache(maxsize=8192)
def _stands_alone(character: str) -> bool:
    """Whether ReportLab can set the character itself. It writes a broken text map for any beyond U+FFFF."""
    if character > "\uffff" or character in INVISIBLE or unicodedata.category(character).startswith("M"):
        return False
    return not character.isalpha() or script_of(character) in _PLAIN_SCRIPTS
