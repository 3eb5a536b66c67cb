"""A force, with all that is known about it from outside its cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from service.games.odyssey.rules.units import Card


@dataclass(frozen=True)
class Roll:
    """The units on one of the Master Unit List's lists for an era."""

    faction: str
    era: str
    ids: frozenset[str]
    complete: bool = True  # a filtered search shows what is on the list, but not what is off it
    has_general: bool = False  # it was saved together with the faction's general list
    levels: frozenset[str] = frozenset()  # the rules levels that were searched for, if not all


@dataclass(frozen=True, kw_only=True)
class EraLists:
    """A list is None until it is loaded."""

    own: Roll | None = None
    general_is_settled: bool = False
    general_name: str | None = None  # once settled, None says that the faction has no general list
    general: Roll | None = None
    unique: Roll | None = None
    extinct: Roll | None = None


@dataclass(frozen=True)
class Muster:
    cards: tuple[Card, ...]
    faction: str | None = None
    era: str | None = None
    lists: EraLists = field(default_factory=EraLists)
    # By unit: the catalogue's ids for it, or none if the catalogue has no such name. A unit in doubt is left out.
    identities: Mapping[str, frozenset[str]] = field(default_factory=dict)
    catalogued: Mapping[str, Card] = field(default_factory=dict)  # by unit, where the catalogue's card differs
    double_names: frozenset[str] = frozenset()  # the catalogue's 'Mech chassis of the form "Mad Cat (Timber Wolf)"
    undivided: frozenset[str] = frozenset()  # units whose `chassis` is a whole name, variant and all
    without_skill: frozenset[str] = frozenset()  # units whose list did not say

    @property
    def on_board(self) -> list[Card]:
        """Off-board artillery has no chassis, pilot or card of its own."""
        return [card for card in self.cards if card.on_board]
