"""Sets text whose letters join, change places or stack.

A paragraph's new words are shaped in one call. However many they are, a script has only so many letters and syllables,
in so many shapes, so the run for each of those is built once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, pairwise, repeat

from reports.text.font import Font, placed, script_code
from reports.text.glyphs import Run
from reports.text.remembering import remembered, remembered_together

# No cluster holds either. A font joins nothing across a line break, and has no glyph for it.
_NEXT_CLUSTER, _NEXT_WORD = "\t", "\n"


def shaped_line(font: Font, text: str) -> Run:
    """Of text that is read from the left."""
    _, descriptions = font.shape(text, script_code(text), right_to_left=False)
    return _run(font, text, "".join(descriptions), right_to_left=False)


def shaped_clusters(font: Font, pieces: Sequence[str], places: Sequence[int], right_to_left: bool) -> Iterator[Run]:
    """A run for the piece at each of these places. Neighbours make a word."""
    parted = [
        (_NEXT_CLUSTER if place == before + 1 else _NEXT_WORD) + pieces[place]
        for before, place in pairwise([-1, *places])
    ]
    text = "".join(parted)[1:]
    return chain.from_iterable(_words(font, script_code(text), right_to_left)(text.split(_NEXT_WORD)))


@cache
def _words(font: Font, script: str, right_to_left: bool) -> Callable[[Sequence[str]], Iterable[Sequence[Run]]]:
    return remembered_together(50_000, partial(_new_words, font, script, right_to_left))


def _new_words(font: Font, script: str, right_to_left: bool, words: Sequence[str]) -> Iterator[Sequence[Run]]:
    """Each has a line break on both sides, so that its shape does not depend on which words were new with it."""
    texts = f"{_NEXT_CLUSTER}{_NEXT_WORD}{_NEXT_CLUSTER}".join(["", *words, ""]).split(_NEXT_CLUSTER)[1:-1]
    owners = [number for number, text in enumerate(texts) for _ in text]  # the cluster of each character
    shapes = [""] * len(texts)
    for character, description in zip(*font.shape("".join(texts), script, right_to_left), strict=True):
        shapes[owners[character]] += description
    for number in reversed([number for number, shape in enumerate(shapes) if not shape]):
        texts[number - 1] += texts[number]  # a ligature is all in its first cluster
        texts[number] = ""
    runs = tuple(map(_cluster.__getitem__, zip(repeat(font), texts, shapes, repeat(right_to_left))))
    start = 1
    for word in words:
        end = start + word.count(_NEXT_CLUSTER) + 1
        yield runs[start:end]
        start = end + 1


def _run(font: Font, text: str, shape: str, right_to_left: bool) -> Run:
    """Characters are dealt to the glyphs in order, with blanks for any left over, so that they copy out as typed."""
    spelling = None if right_to_left else text  # viewers disagree on which way they would read it
    places, width = placed(shape)
    if not places:
        return Run(font, (), 0, spelling=spelling)
    places.sort()
    last, height, _ = places[-1]
    end = max(width, last + 1)  # after a glyph with no width, a browser may overlook a space
    for shares in range(len(text) - len(places) + 1, 1, -1):  # the blanks share the last glyph's width
        last += (end - last) // shares
        places.append((last, height, font.blank))
    heights = [up for _, up, _ in places]
    characters = chain(text[::-1] if right_to_left else text, repeat(""))
    glyphs = [
        (index, next(characters), following[0] - left)
        for (left, _, index), following in pairwise([*places, (end, 0, 0)])
    ]
    return Run(font, glyphs, width, places[0][0], end - width, heights if any(heights) else (), spelling)


_cluster = remembered(50_000)(_run)
