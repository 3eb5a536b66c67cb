"""Giving as many pairs as possible a table that neither player has had.

It is a maximum matching of pairs with tables. A pair has had only a few of the tables, so the search works from those,
and never lists the millions of pairs and tables that would do.
"""

from collections.abc import Collection, Sequence


def freshest_tables(had: Sequence[Collection[int]], usual: Sequence[int], spare: Sequence[int]) -> list[int]:
    """A table for each pair, given those that it has `had`. There is a `usual` table for each, and the first pairs get
    the first of them where they can. A `spare` one is used only if that gives one more pair a fresh table."""
    table_of: dict[int, int] = {}
    free: list[int] = []
    for tables in (usual, spare):
        free += tables
        for pair in range(len(had)):
            if pair not in table_of:
                _seat(pair, had, table_of, free)
    left = iter(free)
    return [table_of.get(pair) or next(left) for pair in range(len(had))]


def _seat(pair: int, had: Sequence[Collection[int]], table_of: dict[int, int], free: list[int]) -> None:
    """At a fresh table, if there is a way, moving the fewest other pairs to other fresh tables."""
    yields_to: dict[int, int] = {}
    queue = [pair]
    unreached: Collection[int] = table_of
    for mover in queue:
        if table := next((table for table in free if table not in had[mover]), None):
            free.remove(table)
            while mover != pair:
                table_of[mover], table, mover = table, table_of[mover], yields_to[mover]
            table_of[pair] = table
            return
        reached = [other for other in unreached if table_of[other] not in had[mover]]
        unreached = [other for other in unreached if table_of[other] in had[mover]]
        yields_to |= dict.fromkeys(reached, mover)
        queue += reached
