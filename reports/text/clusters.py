"""Text as a reader sees it: letters with their accents, in the order they stand on the line."""

import unicodedata
from collections.abc import Sequence

from bidi import algorithm as bidi

# Soft hyphen, zero-width space, joiners, direction marks and variation selectors: hints that are not meant to be seen.
INVISIBLE = frozenset(map(chr, (0xAD, 0x61C, *range(0x200B, 0x2010), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))))

_VIRAMA = 9  # the combining class of the signs that fuse two Indic consonants
_MOST_MARKS = 6  # enough for a Burmese syllable; with no limit, a pile of accents could climb the page


def clusters(text: str) -> list[str]:
    """Split text into the pieces that must stay on one line and in one font."""
    found: list[str] = []
    marks = 0
    for character in text:
        category = unicodedata.category(character)
        marks = marks + 1 if category.startswith("M") or character in INVISIBLE else 0
        if found and (0 < marks <= _MOST_MARKS or (category == "Lo" and _ends_in_virama(found[-1]))):
            found[-1] += character
        else:
            found.append(character)
    return found


def left_to_right(logical: Sequence[str]) -> list[tuple[str, bool]]:
    """The clusters from the left of the line to the right, each with whether it is read right to left."""
    bases = "".join(_for_direction(cluster[0]) for cluster in logical)
    if not any(unicodedata.bidirectional(base) in {"R", "AL"} for base in bases):
        return [(cluster, False) for cluster in logical]

    # python-bidi's `get_display` gives only the reordered string. Shaping needs directions too, so take its steps.
    state = bidi.get_empty_storage()
    state["base_level"] = bidi.get_base_level(bases)
    state["base_dir"] = "LR"[state["base_level"]]
    bidi.get_embedding_levels(bases, state)
    for entry, cluster in zip(state["chars"], logical, strict=True):
        entry["cluster"] = cluster
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
        bidi.reorder_resolved_levels,
    ):
        step(state, False)
    return [(entry["cluster"], entry["level"] % 2 == 1) for entry in state["chars"]]


def _ends_in_virama(cluster: str) -> bool:
    return unicodedata.combining(cluster[-1]) == _VIRAMA


def _for_direction(base: str) -> str:
    """Controls and unassigned characters count as neutral, so that none can turn a name around."""
    return base if base.isprintable() else "?"
