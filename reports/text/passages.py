"""Finds what is read from right to left in a line of English: each name by itself, and somebody's prose as a whole.

A text that `units` has marked is taken whole. But the log's sentences are finished with no marks, so there the
letters have to tell. What could belong to a name or to the sentence is left to the sentence, and keeps its place.
The pages' script `isolating.js` has a copy of the patterns for names.
"""

import re
from collections.abc import Iterator

from reports.text.units import HEBREW, RIGHT_TO_LEFT, SCRIPTS, UNIT

Span = tuple[int, int]

_LETTER = RIGHT_TO_LEFT.pattern

# A sentence has a word in lower case between two names. Hebrew and Arabic mostly borrow words like Atlas and MOV.
_ENGLISH = re.compile(r"\b[a-z]+")
# Or it has punctuation or a score, but not the full stop of an initial.
_BETWEEN_NAMES = r"\b[a-z]|[,;:!?]\s|(?<!\b[^\W\d])\.\s|\d-\d|[·–—/()\[\]“”→\n]"
# With any figures that touch it, and the apostrophe that is part of a last letter, as in ג'ורג'.
_NAME = re.compile(rf"{_LETTER}(?:(?:(?!{_BETWEEN_NAMES})[^{SCRIPTS}]){{0,40}}+{_LETTER}+)*\d*(?:(?<=[גזץ])'(?!s))?")
# A name or a short remark with no sentence around it. A namesake's (2) or a twin's #2 is not part of the name.
_ALONE = re.compile(rf"\s*({_LETTER}(?:(?:(?!\d-\d)[^A-Za-z,:·–/#])*(?<!\d\))|[^A-Za-z\d]*[.!?])(?<!\s))\s*")

# What somebody wrote is quoted after some English and a colon, and runs to a · or to the end.
_PART = re.compile(rf"(?!\s*{_LETTER})[^·]*?:\s|[^·a-z]*+[a-z][^·]*?(?<!{_LETTER}):\s|[^·]+")
_FIRST_TO_LAST_LETTER = re.compile(rf"{_LETTER}(?:.*{_LETTER})?", re.DOTALL)
_PARTICLES = re.compile(r" (?:بن|بنت|ابن|عبد|آل|أبو)(?= )")  # which make an Arabic name as long as a clause
_NEXT_WORD = rf"(?:\s{_LETTER}++)"
# Arabic's own comma, semicolon or question mark, or seven words in a row.
_SURELY_PROSE = re.compile(rf"{_LETTER}(?:(?<=[،؛؟])|{_NEXT_WORD}{{6}})")
_LONGER_THAN_A_NAME = re.compile(rf"{_LETTER}{_NEXT_WORD}{{4}}|[{HEBREW}]{_NEXT_WORD}{{3}}")
_OF_A_SENTENCE = re.compile(r"[A-Za-z(#–]|\d[,-]")


def passages(text: str) -> list[Span]:
    """Each is to be read from the right, and to stand in the line as one word does."""
    spans: list[Span] = []
    start = 0
    for number, part in enumerate(UNIT.split(text)):
        is_marked = number % 2
        found = [(0, len(part))] if is_marked and _opens_from_the_right(part) else _guessed(part)
        spans += ((start + left, start + right) for left, right in found)
        start += len(part) + 1  # and a mark
    return spans


def _opens_from_the_right(unit: str) -> bool:
    return bool(RIGHT_TO_LEFT.match(next(filter(str.isalpha, unit), "")))


def _guessed(text: str) -> list[Span]:
    if not RIGHT_TO_LEFT.search(text):
        return []
    if alone := _ALONE.fullmatch(text):
        return [alone.span(1)]
    return [span for part in _PART.finditer(text) for span in _in_part(text, *part.span())]


def _in_part(text: str, start: int, end: int) -> Iterator[Span]:
    body = _FIRST_TO_LAST_LETTER.search(text, start, end)
    if not body:
        return
    before, after = text[start : body.start()], text[body.end() : end].rstrip()
    if not _is_prose(body[0], after):
        yield from (name.span() for name in _NAME.finditer(text, start, end))
    elif before.strip() or _ENGLISH.search(after):  # then what follows it is the sentence's
        yield body.span()
    else:
        yield body.start(), body.end() + len(after)


def _is_prose(body: str, after: str) -> bool:
    """To mistake a sentence for prose would turn it around, so any sign of one calls for more proof."""
    body = _PARTICLES.sub("", body)
    if _SURELY_PROSE.search(body):
        return len(body.split()) > 3 * len(_ENGLISH.findall(body))
    return not _OF_A_SENTENCE.search(body + after) and bool(_LONGER_THAN_A_NAME.search(body))
