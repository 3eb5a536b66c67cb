"""The order in which Arabic or Hebrew, and whatever is mixed with them, stand on a line."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from bidi import algorithm as bidi

RIGHT_TO_LEFT = {"R", "AL"}
_SEPARATORS = {"ES", "CS"}  # one between two digits is part of a number, and two are not


@lru_cache(maxsize=8192)
def bidi_class(character: str) -> str:
    """Controls and unassigned characters count as neutral, so that none can turn a name around."""
    return unicodedata.bidirectional(character) if character.isprintable() else "ON"


def left_to_right(logical: Sequence[str]) -> list[tuple[Sequence[str], bool]]:
    """Stretches of clusters from the left of the line to the right, each with whether it is read right to left."""
    classes = [bidi_class(cluster[0]) for cluster in logical]
    if RIGHT_TO_LEFT.isdisjoint(classes):
        return [(logical, False)]

    # python-bidi's `get_display` gives only the reordered string. Shaping needs directions too, so take its steps.
    state = bidi.get_empty_storage()
    level = state["base_level"] = int(next(each for each in classes if each in ("L", *RIGHT_TO_LEFT)) != "L")
    state["base_dir"] = "LR"[level]
    start = 0
    for kind, alike in groupby(classes):  # neighbours of one class go the same way, so one entry stands for them all
        count = len(list(alike))
        for length in [1] * count if kind in _SEPARATORS else [count]:
            state["chars"].append({"level": level, "type": kind, "orig": kind, "span": (start, start + length)})
            start += length
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
        bidi.reorder_resolved_levels,
    ):
        step(state, False)
    stretches = []
    for level, entries in groupby(state["chars"], key=lambda entry: entry["level"]):
        spans = [entry["span"] for entry in entries]
        stretches.append((logical[min(spans)[0] : max(spans)[1]], level % 2 == 1))
    return stretches
