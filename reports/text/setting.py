"""Chooses a font for each cluster of a text, and sets together all those of one script, direction and font."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from itertools import chain, groupby
from typing import Any

import regex

from reports.text.clusters import parts_of, script_of
from reports.text.direction import FROM_THE_RIGHT, NESTED, OUTSIDE
from reports.text.fallback import body_font, font_for
from reports.text.font import Font
from reports.text.glyphs import Run, plain_clusters, plain_run
from reports.text.remembering import table, tabulated
from reports.text.shaping import shaped_clusters
from reports.text.units import RIGHT_TO_LEFT

_PLAIN_SCRIPTS = r"\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Common}"
_NEEDS_SHAPING = regex.compile(rf"[\p{{M}}\p{{Cf}}[\p{{L}}--[{_PLAIN_SCRIPTS}]]]", regex.VERSION1)

# A cluster's script, whether it is read from the right, the first font that prints it, and whether it needs shaping.
_Kind = tuple[str, bool, Font | None, bool]
_Places = dict[_Kind, list[int]]  # in the text, of the clusters of each kind


def printable(pieces: list[str], bold: bool) -> list[str]:
    """A cluster that no font prints whole is taken apart, so that each part may find a font or be spelled out."""
    kinds = _kinds(bold, False)
    parts = {piece: parts_of(piece) for piece in set(pieces) if len(piece) > 1 and not kinds[piece][2]}
    return [part for piece in pieces for part in parts.get(piece, [piece])] if parts else pieces


def set_clusters(pieces: Sequence[str], levels: str, bold: bool) -> list[Run]:
    """A run for each."""
    runs: list[Any] = [None] * len(pieces)
    for (_, right_to_left), kinds in _by_script(pieces, levels, bold).items():
        needs_shaping = any(needs for _, _, _, needs in kinds)
        for font, places in _by_font(pieces, kinds, bold):
            if font and (needs_shaping or not font.plain):
                found = shaped_clusters(font, pieces, places, right_to_left)
            else:
                found = map(plain_clusters(font) if font else _spelled_out(bold), [pieces[place] for place in places])
            for place, run in zip(places, found, strict=True):
                runs[place] = run
    return runs


def _by_script(pieces: Sequence[str], levels: str, bold: bool) -> dict[tuple[str, bool], _Places]:
    known = {level: _kinds(bold, level == FROM_THE_RIGHT) for level in (OUTSIDE, FROM_THE_RIGHT, NESTED)}
    kinds: _Places = defaultdict(list)
    for place, piece in enumerate(pieces):
        kinds[known[levels[place]][piece]].append(place)
    scripts: dict[tuple[str, bool], _Places] = defaultdict(dict)
    for kind, places in kinds.items():
        scripts[kind[:2]][kind] = places
    return scripts


def _by_font(pieces: Sequence[str], kinds: _Places, bold: bool) -> Iterable[tuple[Font | None, list[int]]]:
    """One font for a script, or else for each word of it, so that a Chinese name is not half in Japanese forms."""
    places = sorted(chain.from_iterable(kinds.values()))
    firsts = list(dict.fromkeys([font for _, _, font, _ in kinds]))
    if len(firsts) == 1:
        return [(firsts[0], places)]
    text = "".join([pieces[place] for place in places])
    for font in firsts:
        if font and font.prints(text):
            return [(font, places)]
    own = {place: font for (_, _, font, _), its_places in kinds.items() for place in its_places}
    fonts = defaultdict(list)
    for _, numbered in groupby(enumerate(places), lambda each: each[1] - each[0]):
        word = [place for _, place in numbered]
        shared = font_for("".join([pieces[place] for place in word]), bold)
        for place in word:
            fonts[shared or own[place]].append(place)
    return fonts.items()


@cache
def _kinds(bold: bool, right_to_left: bool) -> dict[Hashable, _Kind]:
    def kind(piece: str) -> _Kind:
        if not (font := font_for(piece, bold)):
            return "", False, None, False
        # A mark on a space or a figure is shaped as its own script would shape it.
        script = script_of(piece[0] if piece[0].isalpha() else piece[-1])
        from_the_right = right_to_left or bool(RIGHT_TO_LEFT.search(piece, 1))
        is_mirrored = right_to_left and unicodedata.mirrored(piece[0])
        return script, from_the_right, font, bool(is_mirrored or _NEEDS_SHAPING.search(piece))

    return table(kind)


@cache
def _spelled_out(bold: bool) -> Callable[[str], Run]:
    """The last resort: whatever no font prints is shown as its code point."""
    return tabulated(lambda piece: plain_run(body_font(bold=bold), f"[U+{ord(piece[0]):04X}]"))
