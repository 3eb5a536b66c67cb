"""Sets a word, meaning any stretch of one script and direction, as runs of glyphs in the fewest fonts."""

import unicodedata
from functools import lru_cache
from itertools import groupby

import regex

from reports.text.clusters import INVISIBLE, clusters, is_east_asian, is_stray
from reports.text.fallback import body_font, font_for
from reports.text.font import Font
from reports.text.glyphs import Run, Word, plain_word, shaped_word
from reports.text.remembering import remembered, tabulated

_PLAIN_SCRIPTS = r"\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Common}"
_NEEDS_SHAPING = regex.compile(rf"[\p{{M}}\p{{Cf}}[\p{{L}}--[{_PLAIN_SCRIPTS}]]]", regex.VERSION1)


@remembered(100_000)
def set_word(text: str, right_to_left: bool, bold: bool) -> Word:
    """In one font if any has it all, so that a Chinese name is not half in Japanese forms."""
    if font := font_for(text, bold):
        return _in_font(font, text, right_to_left)
    pieces = text if is_stray(text[0]) else clusters(text)
    fonts = {cluster: font_for(cluster, bold) for cluster in set(pieces)}
    parts = []
    for font, group in groupby(pieces, key=fonts.__getitem__):
        if font:
            parts.append(_in_font(font, "".join(group), right_to_left))
        else:
            parts += [_spelled_out(cluster, bold) for cluster in group]
    placed = reversed(parts) if right_to_left else parts
    return Word([run for part in placed for run in part.runs], [each for part in parts for each in part.advances])


@tabulated
def script_of(character: str) -> str:
    """Python has no script property, but a letter's Unicode name begins with its script."""
    if character.isascii():
        return "LATIN"
    if is_stray(character):
        return "STRAY"  # a word of its own, since no font is to print it
    if is_east_asian(character):
        return "EAST ASIAN"
    return unicodedata.name(character, "").partition(" ")[0]


@lru_cache(maxsize=1024)
def _spelled_out(cluster: str, bold: bool) -> Word:
    """The last resort: whatever no font prints is shown as its code point."""
    runs: list[Run] = []
    for character in cluster:
        if font := font_for(character, bold):
            runs += _in_font(font, character, right_to_left=False).runs
        elif character not in INVISIBLE or character == cluster:
            runs += plain_word(body_font(bold=bold), f"[U+{ord(character):04X}]").runs
    return Word(runs, [sum(run.width for run in runs)] + [0] * (len(cluster) - 1))


def _in_font(font: Font, text: str, right_to_left: bool) -> Word:
    if font.plain and not right_to_left and not _NEEDS_SHAPING.search(text):
        return plain_word(font, text)
    return shaped_word(font, text, right_to_left)
