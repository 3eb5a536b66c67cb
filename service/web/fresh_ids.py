"""Ids for the things that a form makes. None comes from a name, so any name will do, and can change."""

from collections.abc import Mapping, Sequence

from service.web import once


def fresh_id(*which: object) -> str:
    """The same each time that this form is sent, so that a retry is the same event."""
    return once.key(*which)[:10]


def ids_for(names: Sequence[str], earlier: Mapping[str, str]) -> list[str]:
    """`earlier` has the names, by id, of the entry being replaced. Later entries know those ids, so a name that stays
    keeps its own. The others are taken as renamed, in order."""
    unclaimed, ids = dict(earlier), dict[int, str]()
    for place, name in enumerate(names):
        if kept := next((id_ for id_, old in unclaimed.items() if old == name), None):
            ids[place] = kept
            del unclaimed[kept]
    ids |= dict(zip((place for place in range(len(names)) if place not in ids), unclaimed, strict=False))
    return [ids.get(place) or fresh_id(place) for place in range(len(names))]
