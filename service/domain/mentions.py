"""Finding one person's names in what people typed, and putting a placeholder there."""

from collections.abc import Iterator, Mapping, Set
from functools import lru_cache

import regex

from service.domain.fields import ID_PATTERN
from service.domain.words import unaccented

FORGOTTEN = "Forgotten player"
# A shorter part of a name may well be an ordinary word, as in Will Long, so it counts only with a capital.
SHORTEST_IN_ANY_CASE = 5

# In these scripts no space need come before or after a name.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_IN_A_WORD = rf"[\p{{L}}\p{{M}}\p{{N}}--[{_UNSPACED}]]"
_EDGE = rf"(?:(?<!{_IN_A_WORD})|(?!{_IN_A_WORD}))"
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_PLACEHOLDER = regex.compile(rf"{FORGOTTEN}(?: \(\d+\))?")
_SURNAME_FOLLOWS = regex.compile(r" \p{Lu}\p{Ll}")


class Mentions:
    """Of `player`, given every name that each player has had. A mention is a whole name or one word of it, whatever
    its case and accents, but never part of a longer word, or of another player's name."""

    def __init__(self, player: str, names: Mapping[str, Set[str]]) -> None:
        self.player = player
        self._wholes = {_plain(name) for name in names[player] - {FORGOTTEN}} - {""}
        self._first_names = {word for name in self._wholes for word in _WORD.findall(name)[:-1]}
        own = self._wholes | {word for name in self._wholes for word in _parts(name) if _is_telling(word)}
        self._shared_with: dict[str, set[str]] = {mention: set() for mention in own}
        others_names = {_plain(FORGOTTEN)}
        for other in names.keys() - {player}:
            for name in map(_plain, names[other]):
                for mention in own & {name, *_parts(name)}:
                    self._shared_with[mention].add(other)
                if any(mention in name for mention in own):
                    others_names.add(name)
        # The longest that fits is taken, so that Ann Lee is not taken for Ann.
        self._names = regex.compile(rf"{_EDGE}\L<names>{_EDGE}", regex.V1, names=own | others_names)

    def replaced(self, text: str, most: int, concerning: Set[str] = frozenset(), *, in_full: bool = False) -> str:
        """In at most `most` characters. What could also mean another player stays in a text `concerning` that player
        and not this one. With `in_full`, only a whole name counts, and only if no id or code could be spelt so."""
        edges = [0, *(edge for span in self._spans(text, concerning, in_full) for edge in span), len(text)]
        if len(edges) == 2:
            return text
        kept = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        # Two mentions with only punctuation between them are one, as in "Kell, Ada".
        kept[1:-1] = [between for between in kept[1:-1] if between.strip(" ,-") and between not in "._"]
        while len(FORGOTTEN.join(kept)) > most and len(kept) > 2:
            del kept[-2]
        return joined if len(joined := FORGOTTEN.join(kept)) <= most else kept[0][: most - len(FORGOTTEN)] + FORGOTTEN

    def _spans(self, text: str, concerning: Set[str], in_full: bool) -> Iterator[tuple[int, int]]:
        plain, origins = _traced(text)
        found = [each for each in self._names.finditer(plain) if each[0] in self._shared_with]
        starts, ends = {each.start() for each in found}, {each.end() for each in found}
        for each in found:
            mention, start, end = each[0], origins[each.start()], origins[each.end()]
            if self.player not in concerning and self._shared_with[mention] & concerning:
                continue
            if mention in self._wholes:
                is_theirs = not (in_full and regex.fullmatch(ID_PATTERN, mention))
            else:
                goes_on = each.end() + 1 in starts  # as in ada.kell@example.org
                stands_alone = not goes_on and each.start() - 1 not in ends
                is_a_word = len(mention) < SHORTEST_IN_ANY_CASE and text[start].islower() and stands_alone
                has_another_surname = _SURNAME_FOLLOWS.match(text, end) and not goes_on
                is_a_stranger = has_another_surname and mention in self._first_names and concerning != {self.player}
                is_theirs = not (in_full or is_a_word or is_a_stranger)
            if is_theirs:
                yield start, end


def is_redacted(before: str, after: str) -> bool:
    """Whether `after` is `before` with the placeholder for some of its text, and nothing else changed."""
    if FORGOTTEN not in after:
        return False
    first, *middle, last = _PLACEHOLDER.split(after)
    position = len(first)
    for piece in middle:
        if (position := before.find(piece, position + 1)) < 0:
            return False
        position += len(piece)
    return before.startswith(first) and before.endswith(last) and position < len(before) - len(last)


def _parts(name: str) -> set[str]:
    """O'Brien is also typed as OBrien, or as Brien."""
    joined = [words for part in name.split() if len(words := _WORD.findall(part)) > 1]
    return {*_WORD.findall(name), *(mark.join(words) for words in joined for mark in ("'", "-", ""))}


def _is_telling(word: str) -> bool:
    """An initial or a number tells of nobody."""
    return len(word) > 1 and not word.isdigit()


def _plain(name: str) -> str:
    return _traced(name)[0].strip()


def _traced(text: str) -> tuple[str, list[int]]:
    """The text with no case, accents or runs of spaces; and for each position in that, the one in `text`."""
    letters: list[str] = []
    origins: list[int] = []
    for position, character in enumerate(text):
        for letter in _plain_character(character):
            if letter != " " or letters[-1:] != [" "]:
                letters.append(letter)
                origins.append(position)
    return "".join(letters), [*origins, len(text)]


@lru_cache(maxsize=2**12)
def _plain_character(character: str) -> str:
    return " " if character.isspace() else unaccented(character)
