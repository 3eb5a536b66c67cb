"""Sets a word, meaning any stretch of one script and direction, as runs of glyphs in the fewest fonts."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from reports.text.clusters import INVISIBLE
from reports.text.fallback import body_font, font_for
from reports.text.font import Font, Glyph
from reports.text.remembering import remembered, tabulated

_PLAIN_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC", "EAST ASIAN"}


@dataclass(slots=True, eq=False)
class Run:
    font: Font
    glyphs: list[Glyph]  # from left to right
    width: int  # in font units, as are the next two
    indent: int = 0  # from the left of the run to its first glyph
    overhang: int = 0  # from the right of the run to the end of its last glyph
    spelling: str = ""  # what to copy out, where that is not plain from the glyphs


@dataclass(slots=True)
class Word:
    runs: list[Run]  # from left to right
    advances: list[int]  # the width in font units that each character takes here, in the order of reading

    def __len__(self) -> int:
        return len(self.advances)


@remembered(100_000)
def set_word(clusters: tuple[str, ...], right_to_left: bool, bold: bool) -> Word:
    """In one font if any has it all, so that a Chinese name is not half in Japanese forms."""
    if font := font_for(clusters, bold=bold):
        return _in_font(font, "".join(clusters), right_to_left)
    fonts = {cluster: font_for([cluster], bold=bold) for cluster in set(clusters)}
    parts = []
    for font, group in groupby(clusters, key=fonts.__getitem__):
        if font:
            parts.append(_in_font(font, "".join(group), right_to_left))
        else:
            parts += [_spelled_out(cluster, bold) for cluster in group]
    placed = reversed(parts) if right_to_left else parts
    return Word([run for part in placed for run in part.runs], [each for part in parts for each in part.advances])


@tabulated
def script_of(cluster: str) -> str:
    """Python has no script property, but a letter's Unicode name begins with its script."""
    character = cluster[0]
    if character.isascii():
        return "LATIN"
    if character.isalpha() and unicodedata.east_asian_width(character) == "W":
        return "EAST ASIAN"  # Han, kana and Hangul mix within one name
    return unicodedata.name(character, "").partition(" ")[0]


def plain_run(font: Font, text: str) -> Run:
    glyphs = list(map(font.plain_glyph, text))
    return Run(font, glyphs, sum([advance for _, _, advance, _ in glyphs]))


@lru_cache(maxsize=1024)
def _spelled_out(cluster: str, bold: bool) -> Word:
    """The last resort: whatever no font prints is shown as its code point."""
    runs: list[Run] = []
    for character in cluster:
        if font := font_for([character], bold=bold):
            runs += _in_font(font, character, right_to_left=False).runs
        elif character not in INVISIBLE or character == cluster:
            runs.append(plain_run(body_font(bold=bold), f"[U+{ord(character):04X}]"))
    return Word(runs, [sum(run.width for run in runs)] + [0] * (len(cluster) - 1))


def _in_font(font: Font, text: str, right_to_left: bool) -> Word:
    if font.plain and not right_to_left and all(map(_stands_alone, text)):
        run = plain_run(font, text)
        return Word([run], [advance for _, _, advance, _ in run.glyphs])
    indent, overhang, glyphs, advances = font.shape(text, right_to_left=right_to_left)
    spelling = "" if right_to_left else text  # viewers disagree on which way they would read it
    return Word([Run(font, glyphs, sum(advances), indent, overhang, spelling)], advances)


@tabulated
def _stands_alone(character: str) -> bool:
    """Whether the character needs no shaping."""
    if character in INVISIBLE or unicodedata.category(character).startswith("M"):
        return False
    return not character.isalpha() or script_of(character) in _PLAIN_SCRIPTS
