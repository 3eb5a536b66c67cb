"""Finding a list's unit in the catalogue. The match is exact, or there is none."""

from collections.abc import Sequence

from service.domain.words import listed
from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.catalogue.records import Record
from service.games.odyssey.lists.draft import DraftLine
from service.games.odyssey.rules.units import ARTILLERY
from service.imports.faults import Misread, quoted

_OR_GIVE_THE_CARD = "or give the unit's type and PV in a spreadsheet"


def identify(line: DraftLine, catalogue: Catalogue) -> Record | None:
    """None for a unit that brings its own card and is not surely in the catalogue. Any other must be found."""
    if line.stated.get("type") == ARTILLERY:
        return None
    named = catalogue.named(line.name) if line.name else []
    fitting = _distinct(named)
    if by_id := catalogue.records.get(str(line.stated.get("mul_id"))):
        if fitting and by_id not in named:
            raise Misread(
                f"The id {by_id.id} is {by_id.name}, but the name is that of {_candidates(fitting)}. Mend one of them."
            )
        return by_id
    fitting = [record for record in fitting if record.type == line.stated.get("type")] or fitting
    if len(fitting) == 1:
        return fitting[0]
    if line.has_own_card:
        return None
    or_a_title = " If the row is a title, start it with '# '." if line.could_be_title and not fitting else ""
    raise Misread(_why_not_found(line, fitting, catalogue) + or_a_title)


def ids_for(line: DraftLine, record: Record | None, catalogue: Catalogue) -> frozenset[str] | None:
    """The ids under which availability lists would hold the unit, or None where that is in doubt."""
    if record:
        return catalogue.ids_of(record)
    if catalogue.beginning(line.name):
        return None
    return frozenset({str(line.stated["mul_id"])} if line.stated.get("mul_id") else ())


def _why_not_found(line: DraftLine, fitting: Sequence[Record], catalogue: Catalogue) -> str:
    if not line.stated.keys() & {"chassis", "mul_id"}:
        return "The unit has no name. Give it one, or remove it."
    unit = quoted(line.name) if line.name else f"The id {quoted(line.stated['mul_id'])}"
    needs = {"type": {"type"}, "PV": {"pv", "base_pv"}}
    lacks = listed((word for word, fields in needs.items() if not fields & line.stated.keys()), "or")
    cardless = f"{unit} has no {lacks}, and" if line.name and lacks else unit
    if not catalogue.records:
        return f"{cardless} needs the unit catalogue, which is empty. Have the organiser load it, {_OR_GIVE_THE_CARD}."
    if fitting:
        return f"{unit} fits several units: {_candidates(fitting)}. Tell them apart by Type or MUL ID."
    if line.name and (near := _distinct(catalogue.beginning(line.name) or catalogue.resembling(line.name))):
        return f"{unit} is no unit's full name in the catalogue. It could be {_candidates(near)}: write it in full."
    return f"{cardless} is not in the catalogue. Check it, have the organiser load it, {_OR_GIVE_THE_CARD}."


def _distinct(records: Sequence[Record]) -> list[Record]:
    return [record for at, record in enumerate(records) if not (at and record.is_twin_of(records[at - 1]))]


def _candidates(records: Sequence[Record]) -> str:
    return listed((f"{record.name} (id {record.id})" for record in records), "or")
