"""The range of letters at the head of a page of names."""

from collections.abc import Sequence

from reports.text.clusters import script_of
from reports.text.units import as_unit

_MOST_LETTERS = 16


def letter_range(keys: Sequence[str], first: int, last: int) -> str:
    """'A – Ke', or 'A – Evans, B': as many letters as tell this page of the sorted `keys` from the next.

    Scripts have no order that a reader knows, so the range is that of the page's first.
    """

    def script(at: int) -> str:
        return script_of(keys[at][:1] or " ")

    def opening(at: int, neighbour: int) -> str:
        other = keys[neighbour] if 0 <= neighbour < len(keys) else ""
        openings = [keys[at][:length] for length in range(1, _MOST_LETTERS + 1)]
        return next((each for each in openings if not other.startswith(each)), openings[-1]).strip(" ,").title()

    end = max(at for at in range(first, last + 1) if script(at) == script(first))
    letters = " – ".join(dict.fromkeys([opening(first, first - 1), opening(end, end + 1)]))
    return as_unit(letters) + ", other scripts" * (end < last)
