"""The catalogue in memory, and looking things up in it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property

from service.domain.words import spelling
from service.games.odyssey.catalogue.quicklist import QuickList
from service.games.odyssey.catalogue.records import Record
from service.games.odyssey.rules.forces.availability import EXTINCT, UNIQUE
from service.games.odyssey.rules.forces.muster import EraLists, Roll
from service.games.odyssey.rules.forces.names import either_name, name_key
from service.games.odyssey.rules.units import MECHS

SUGGESTIONS = 5


@dataclass(frozen=True)
class GeneralList:
    faction: str
    general: str | None


@dataclass(frozen=True)
class Catalogue:
    """Never changed once made, so that threads can share it."""

    records: Mapping[str, Record] = field(default_factory=dict)  # by id
    rolls: Mapping[str, Roll] = field(default_factory=dict)  # by `roll_key`
    general_lists: Mapping[str, GeneralList] = field(default_factory=dict)  # by the faction's `name_key`

    def including(self, response: QuickList) -> "Catalogue":
        """A whole list replaces the one before it. A filtered one adds to it."""
        rolls = dict(self.rolls)
        if roll := response.roll:
            key = roll_key(roll.faction, roll.era)
            earlier = rolls.get(key)
            rolls[key] = replace(earlier, ids=earlier.ids | roll.ids) if earlier and not roll.complete else roll
        return replace(self, records={**self.records, **response.records}, rolls=rolls)

    def named(self, name: str) -> list[Record]:
        """Spaces are set aside, unless they are all that tells "Pike II C" from "Pike IIC"."""
        found = self._by_name.get(name_key(name), [])
        return [record for record in found if spelling(name) in map(spelling, record.names)] or found

    def beginning(self, name: str) -> list[Record]:
        key = name_key(name)
        found = {record.id: record for full, some in self._by_name.items() if full.startswith(key) for record in some}
        return list(found.values())

    def resembling(self, name: str) -> list[Record]:
        keys = get_close_matches(name_key(name)[:200], self._by_name, SUGGESTIONS, cutoff=0.75)
        return list({record.id: record for key in keys for record in self._by_name[key]}.values())

    def has_chassis(self, name: str) -> bool:
        """Whether the name is a known chassis."""
        return name_key(name) in self._chassis

    def ids_of(self, record: Record) -> frozenset[str]:
        return frozenset(twin.id for twin in self._by_name[name_key(record.name)] if twin.is_twin_of(record))

    def lists_for(self, faction: str | None, era: str | None) -> EraLists:
        def roll(name: str | None) -> Roll | None:
            return self.rolls.get(roll_key(name, era)) if name and era else None

        choice = self.general_lists.get(name_key(faction or ""))
        general = choice.general if choice else None
        return EraLists(
            own=roll(faction),
            general_is_settled=choice is not None,
            general_name=general,
            general=roll(general),
            unique=roll(UNIQUE),
            extinct=roll(EXTINCT),
        )

    @cached_property
    def double_names(self) -> frozenset[str]:
        return frozenset(filter(either_name, {each.chassis for each in self.records.values() if each.type in MECHS}))

    @cached_property
    def _chassis(self) -> frozenset[str]:
        names = {record.chassis for record in self.records.values()}
        return frozenset(name_key(each) for name in names for each in (name, *either_name(name)))

    @cached_property
    def _by_name(self) -> dict[str, list[Record]]:
        index = defaultdict(list)
        for record in sorted(self.records.values(), key=lambda record: (record.name, record.id)):
            for key in dict.fromkeys(map(name_key, record.names)):
                index[key].append(record)
        return dict(index)


def roll_key(faction: str, era: str) -> str:
    return f"{name_key(faction)} {name_key(era)}"
