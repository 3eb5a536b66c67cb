"""The order in which Arabic or Hebrew, and whatever is mixed with them, stand on a line."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from bidi import algorithm as bidi

RIGHT_TO_LEFT = {"R", "AL"}
# Letters of one class with only neutrals between them go the same way, so the algorithm can take them as one.
_INITIALS = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "WS": " ", "ON": " "}
_ALIKE = re.compile(r"L[L ]*L|R[R ]*R|A[A ]*A|1+|2+|.")


@lru_cache(maxsize=8192)
def bidi_class(cluster: str) -> str:
    """Controls and unassigned characters count as neutral, so that none can turn a name around."""
    return unicodedata.bidirectional(cluster[0]) if cluster[0].isprintable() else "ON"


def left_to_right(logical: Sequence[str]) -> list[tuple[Sequence[str], bool]]:
    """Stretches of clusters from the left of the line to the right, each with whether it is read right to left."""
    classes = list(map(bidi_class, logical))
    if RIGHT_TO_LEFT.isdisjoint(classes):
        return [(logical, False)]

    # python-bidi's `get_display` gives only the reordered string. Shaping needs directions too, so take its steps.
    state = bidi.get_empty_storage()
    level = state["base_level"] = int(next(each for each in classes if each in ("L", *RIGHT_TO_LEFT)) != "L")
    state["base_dir"] = "LR"[level]
    for alike in _ALIKE.finditer("".join([_INITIALS.get(kind, "?") for kind in classes])):
        kind = classes[alike.start()]
        state["chars"].append({"level": level, "type": kind, "orig": kind, "span": alike.span()})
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
