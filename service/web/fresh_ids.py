"""Ids for the things that a form makes. None comes from a name, so any name will do, and can change."""

from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product

from service.domain.event import AnyEvent
from service.web import once
from service.web.event_forms import E, MatchContext

_ALIKE = 0.6  # difflib's own threshold


def fresh_id(*which: object) -> str:
    """The same each time that this form is sent, so that a retry is the same event."""
    return once.key(*which)[:10]


def ids_for(names: Sequence[str], earlier: Mapping[str, str]) -> list[str]:
    """`earlier` has the names, by id, of the entry being replaced. Later entries know those ids, so each goes to the
    name that is most like its own, or of names that are equally unlike it, to the one nearest its place."""

    def merit(pair: tuple[tuple[int, str], tuple[int, str]]) -> tuple[float, int]:
        (place, name), (old_place, id_) = pair
        likeness = SequenceMatcher(None, name, earlier[id_]).quick_ratio() + (name == earlier[id_])
        return likeness * (likeness >= _ALIKE), -abs(place - old_place)

    ids = dict[int, str]()
    for (place, _), (_, id_) in sorted(product(enumerate(names), enumerate(earlier)), key=merit, reverse=True):
        if place not in ids and id_ not in ids.values():
            ids[place] = id_
    return [ids.get(place) or fresh_id(place) for place in range(len(names))]


def renames(
    kind: type[E], names_in: Callable[[E], Mapping[str, str]]
) -> Callable[[Sequence[AnyEvent], MatchContext], list[str]]:
    """A form's `queries`, since `ids_for` had to guess. `names_in` gives the things that an event names, by id."""

    def queries(made: Sequence[AnyEvent], context: MatchContext) -> list[str]:
        was, now = context.replaced, made[-1]
        if not (isinstance(was, kind) and isinstance(now, kind)):
            return []
        names = names_in(now)
        renamed = ((name, names[id_]) for id_, name in names_in(was).items() if names.get(id_, name) != name)
        return [f"{old} is now {new}, in every later entry too." for old, new in renamed]

    return queries
