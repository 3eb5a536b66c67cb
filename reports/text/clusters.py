"""Text as a reader sees it: letters with their accents."""

import unicodedata

import regex

# Soft hyphen, zero-width space, joiners, direction marks and variation selectors: hints that are not meant to be seen.
INVISIBLE = frozenset(map(chr, (0xAD, 0x61C, *range(0x200B, 0x2010), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))))
WITHOUT_HINTS = dict.fromkeys(map(ord, INVISIBLE))  # for `str.translate`

_HINTS = "".join(sorted(INVISIBLE))
_BREAKS = regex.compile(r"[\t\n\r\u2028\u2029]+")
_MARK = r"[\p{M}\xad\u061c\u200b-\u200f]"
_CLUSTER = regex.compile(rf"\X{_MARK}*")  # a hint stays with the letter before it
_WITH_ITS_HINTS = regex.compile(f"(?s).[{_HINTS}]*")
# Six marks are enough for a Burmese syllable. With no limit, a pile of accents could climb the page.
_TOO_MANY_MARKS = regex.compile(rf"(?<={_MARK}{{6}})({_MARK}+)")
_LONGEST = 32  # in characters: consonants can be fused without end, and a cluster has to fit on a line


def is_stray(character: str) -> bool:
    """Whether a cluster that begins with it lacks a letter."""
    return character in INVISIBLE or unicodedata.category(character) == "Mn"


def is_east_asian(character: str) -> bool:
    """Han, kana and Hangul, which mix within one name."""
    return character.isalpha() and unicodedata.east_asian_width(character) == "W"


def script_of(character: str) -> str:
    """Python has no script property, but a letter's Unicode name begins with its script."""
    if character.isascii():
        return "LATIN"
    return "EAST ASIAN" if is_east_asian(character) else unicodedata.name(character, "").partition(" ")[0]


def parts_of(cluster: str) -> list[str]:
    """Its characters. Hints stay with the one before them, unless there is nothing else to show."""
    return list(cluster) if cluster[0] in INVISIBLE else _WITH_ITS_HINTS.findall(cluster)


def clusters(text: str) -> list[str]:
    """Split one line of text into the pieces that must stay together, and in one font."""
    text = unicodedata.normalize("NFC", _BREAKS.sub(" ", text))
    text = text.lstrip(_HINTS) or text  # pasted names often begin with a direction mark
    found: list[str] = []
    for number, part in enumerate(_TOO_MANY_MARKS.split(text)):
        found += part if number % 2 else _CLUSTER.findall(part)
    if max(map(len, found), default=0) <= _LONGEST:
        return found
    return [cluster[start : start + _LONGEST] for cluster in found for start in range(0, len(cluster), _LONGEST)]
