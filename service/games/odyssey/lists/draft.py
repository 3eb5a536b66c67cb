"""A list as its file states it, before the catalogue has been asked."""

from collections.abc import Callable, Sized
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from service.domain.refusals import Unreadable
from service.games.odyssey.rules.forces.verdict import Remark
from service.games.odyssey.values import is_blank
from service.imports import limits
from service.imports.faults import Faults, Place, over_limit

_NOTED_ROWS = 50  # notes are stored with the force, and a template may have thousands of unused rows
_MORE = Remark("not_a_unit", (), "More rows like those were not read as units.")


@dataclass
class DraftLine:
    """One unit. `stated` holds fields of a `Unit`, and only those that the file gives."""

    place: Place
    position: int  # among the file's lines, before a quantity makes several of one
    stated: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)  # of the fields
    undivided: bool = False  # `chassis` is a whole name, variant and all
    could_be_title: bool = False  # by where it stands
    quantity: int = 1
    total: int | None = None  # the PV of all of them, where the file gives that too

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.stated.get("chassis"), self.stated.get("variant"))))

    @property
    def has_own_card(self) -> bool:
        return {"chassis", "type"} <= self.stated.keys() and bool({"pv", "base_pv"} & self.stated.keys())

    def place_of(self, name: str) -> Place:
        return self.places.get(name, self.place)


class StatedSum(NamedTuple):
    """A total, or a formation's row."""

    place: Place
    position: int  # of the line that follows it
    pv: int | None
    is_total: bool


@dataclass
class Draft:
    lines: list[DraftLine] = field(default_factory=list)
    faults: Faults = field(default_factory=Faults)
    remarks: list[Remark] = field(default_factory=list)
    faction: str | None = None
    era: str | None = None
    sums: list[StatedSum] = field(default_factory=list)
    stated_units: int | None = None
    limit: int | None = None  # the format's, on a force's PV

    def new_line(self, place: Place) -> DraftLine:
        if len(self.lines) == limits.UNITS:
            raise too_many_units()
        self.lines.append(DraftLine(place, len(self.lines)))
        return self.lines[-1]

    def take(self, line: DraftLine, name: str, value: object, read: Callable[[object], object], place: Place) -> None:
        """Reads one value into a line. A blank states nothing."""
        line.places[name] = place
        with self.faults.at(place):
            if not is_blank(value) and (result := read(value)) is not None:
                line.stated[name] = result

    def pass_over(self, place: Place, text: str) -> None:
        if len(self.remarks) < _NOTED_ROWS:
            self.remarks.append(Remark("not_a_unit", (), f"{place.words}, {text}, was not read as a unit."))
        elif _MORE not in self.remarks:
            self.remarks.append(_MORE)


def too_many_units() -> Unreadable:
    return over_limit(f"The list has more than {limits.UNITS} units. Send one force at a time.")


def require_few_rows(rows: Sized) -> None:
    if len(rows) > limits.LIST_ROWS:
        raise over_limit(f"The list has more than {limits.LIST_ROWS} rows. Send one force at a time.")
