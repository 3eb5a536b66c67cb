"""Loading the unit catalogue, which all tournaments share, and saying which general list goes with a faction."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated
from weakref import WeakKeyDictionary

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.token_store import require_still_valid
from service.domain.fields import Name, about
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.words import listed
from service.games.odyssey.catalogue import stored
from service.games.odyssey.catalogue.index import Catalogue, GeneralList, roll_key
from service.games.odyssey.catalogue.quicklist import Skipped, read_quicklist
from service.games.odyssey.rules.forces.muster import Roll
from service.games.odyssey.rules.forces.names import name_key

_remembered: WeakKeyDictionary[Service, tuple[str | None, Catalogue]] = WeakKeyDictionary()


@dataclass(frozen=True)
class AvailabilityList:
    faction: str
    era: str
    units: int
    complete: Annotated[bool, about("False if only filtered searches were loaded.")]
    has_general: Annotated[bool, about("It was saved together with the faction's general list.")]

    @classmethod
    def of(cls, roll: Roll) -> "AvailabilityList":
        return cls(roll.faction, roll.era, len(roll.ids), roll.complete, roll.has_general)


@dataclass(frozen=True)
class Loaded:
    units: Annotated[int, about("How many records were read.")]
    skipped: tuple[Skipped, ...]
    availability: Annotated[AvailabilityList | None, about("The list that the response is for, as it now stands.")]
    notes: tuple[str, ...]

    def skipped_by_reason(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for each in self.skipped:
            names.setdefault(each.reason, []).append(each.name or f"record {each.position}")
        return names


@dataclass(frozen=True)
class CatalogueSummary:
    units: int
    lists: tuple[AvailabilityList, ...]
    general_lists: tuple[GeneralList, ...]


@dataclass(frozen=True)
class GeneralListChoice:
    faction: Name
    general: Annotated[Name | None, about("Null says that the faction has no general list.")]


def current_catalogue(service: Service) -> Catalogue:
    """Read again only when it has changed, which another worker may have done."""
    with service.database.reading() as connection:
        edition, known = stored.edition(connection), _remembered.get(service)
        if known is None or known[0] != edition:
            known = _remembered[service] = (edition, stored.read(connection))
    return known[1]


def load_catalogue(service: Service, caller: Caller, content: bytes) -> Loaded:
    caller.require(Role.ADMIN, None, "Loading the catalogue")
    response = read_quicklist(content)
    catalogue = _change(service, caller, lambda catalogue: catalogue.including(response))
    roll = response.roll
    availability = AvailabilityList.of(catalogue.rolls[roll_key(roll.faction, roll.era)]) if roll else None
    return Loaded(len(response.records), response.skipped, availability, response.notes)


def summarise_catalogue(service: Service) -> CatalogueSummary:
    catalogue = current_catalogue(service)
    return CatalogueSummary(
        len(catalogue.records),
        tuple(AvailabilityList.of(roll) for _, roll in sorted(catalogue.rolls.items())),
        tuple(choice for _, choice in sorted(catalogue.general_lists.items())),
    )


def choose_general_list(service: Service, caller: Caller, choice: GeneralListChoice) -> CatalogueSummary:
    caller.require(Role.ADMIN, None, "Choosing a general list")

    def chosen(catalogue: Catalogue) -> Catalogue:
        faction = _loaded_name(catalogue, choice.faction)
        pair = GeneralList(faction, choice.general and _loaded_name(catalogue, choice.general))
        return replace(catalogue, general_lists={**catalogue.general_lists, name_key(faction): pair})

    _change(service, caller, chosen)
    return summarise_catalogue(service)


def clear_catalogue(service: Service, caller: Caller) -> None:
    caller.require(Role.ADMIN, None, "Emptying the catalogue")
    _change(service, caller, lambda _: Catalogue())


def _loaded_name(catalogue: Catalogue, faction: str) -> str:
    names = {name_key(roll.faction): roll.faction for roll in catalogue.rolls.values()}
    if name_key(faction) not in names:
        loaded = f"has lists for {listed(sorted(names.values()))}" if names else "has no lists"
        raise Refusal("unknown_faction", f"The catalogue {loaded}. Load one for '{faction}' first, or check the name.")
    return names[name_key(faction)]


def _change(service: Service, caller: Caller, change: Callable[[Catalogue], Catalogue]) -> Catalogue:
    with service.database.administering() as connection:  # the one lock that is not a tournament's: loads must queue
        require_still_valid(connection, caller)
        before = stored.read(connection)
        after = change(before)
        stored.save(connection, before, after)
    return after
