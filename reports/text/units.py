"""Marks a user's text as one unit, so that whatever it is joined to, nothing has to guess where it ends.

The marks are Unicode's isolates. They are for sheets and pages, which honour them and do not show them.
"""

import re
from collections.abc import Iterable

HEBREW = "\u0590-\u05ff"
SCRIPTS = f"{HEBREW}\u0600-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
RIGHT_TO_LEFT = re.compile(f"[{SCRIPTS}]")

MARKS = "\u2068\u2069"
UNIT = re.compile(f"\u2068([^{MARKS}]*)\u2069")
_NAMESAKES_NUMBER = re.compile(r"(?= \(\d+\)\Z)")  # which is ours, and not part of the name


def as_unit(text: str) -> str:
    """Text with no Hebrew or Arabic in it needs no marks, and gets none."""
    if text.isascii() or not RIGHT_TO_LEFT.search(text):
        return text
    own, *number = _NAMESAKES_NUMBER.split(unmarked(text))
    return "".join([f"\u2068{own}\u2069", *number])


def joined(*texts: str | None) -> str:
    """'Faction · Club', of those that there are."""
    return " · ".join(as_unit(text) for text in texts if text)


def with_units(sentence: str, names: Iterable[str]) -> str:
    """For a sentence that was finished elsewhere, from these names."""
    longest_first = sorted(filter(RIGHT_TO_LEFT.search, names), key=len, reverse=True)
    if not longest_first:
        return sentence
    whole_name = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"
    return re.sub(whole_name, lambda name: as_unit(name[0]), sentence)


def unmarked(text: str) -> str:
    return text.replace(MARKS[0], "").replace(MARKS[1], "")
