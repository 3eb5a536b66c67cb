"""From what a file states to cards, filled in from the catalogue."""

from collections.abc import Iterator
from dataclasses import replace

from marshmallow import ValidationError

from service.domain.words import listed, spoken
from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.catalogue.records import Record
from service.games.odyssey.lists.draft import Draft, DraftLine
from service.games.odyssey.lists.identifying import identify, ids_for
from service.games.odyssey.lists.quantities import one_line_each
from service.games.odyssey.lists.totals import wrong_sums
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.forces.verdict import Remark, remark
from service.games.odyssey.rules.units import Card, Unit, cards_for
from service.imports.faults import Faults, quoted, unreadable
from service.schemas.derived import request_schema

_COMPARED = ("type", "base_pv", "size", "armor", "structure", "damage", "abilities", "rules_level")
_UNIT = request_schema(Unit)()


def muster(draft: Draft, catalogue: Catalogue) -> tuple[Muster, list[Remark]]:
    """Also gives what a reader of the verdict should know about the file."""
    draft.faults.raise_any()  # a line with a misread cell would only be blamed again, for lacking it
    one_line_each(draft, catalogue)
    draft.faults.raise_any()
    if not draft.lines:
        raise unreadable("The list has no units. Put one on each row.")
    records, units = [], []
    for line in draft.lines:
        with draft.faults.at(line.place_of("chassis")):
            records.append(identify(line, catalogue))
            units.append(_unit(line, records[-1], draft.faults))
    draft.faults.raise_any()
    cards = cards_for([unit for unit in units if unit])
    each = list(zip(cards, draft.lines, records, strict=True))
    identities = {card.id: ids_for(line, record, catalogue) for card, line, record in each}
    mustered = Muster(
        cards,
        draft.faction,
        draft.era,
        lists=catalogue.lists_for(draft.faction, draft.era),
        identities={unit: ids for unit, ids in identities.items() if ids is not None},
        catalogued={card.id: theirs for card, _, record in each if (theirs := _as_catalogued(card, record)) != card},
        double_names=catalogue.double_names,
        undivided=frozenset(card.id for card, line, record in each if line.undivided and not record),
        without_skill=frozenset(card.id for card, line, _ in each if "skill" not in line.stated),
    )
    differences = [note for card, _, record in each if record for note in _differences(card, record)]
    return mustered, [*differences, *wrong_sums(draft, cards), *draft.remarks]


def _unit(line: DraftLine, record: Record | None, faults: Faults) -> Unit | None:
    """What the list states stands, and the catalogue fills the gaps. A name that it knows is spelt its way."""
    fields = dict(line.stated)
    if record:
        known = {name: value for name, value in vars(record).items() if name != "name"}
        fields = known | {name: value for name, value in fields.items() if value != ()}
        if str(line.stated.get("mul_id")) == record.id:
            fields["type"] = record.type  # tools copy the few wrong codes that the catalogue has put right
        if line.undivided or not line.name or _is_called(record, line.name):
            fields |= {"chassis": record.chassis, "variant": record.variant}
    try:
        unit: Unit = _UNIT.load(fields)
    except ValidationError as error:
        for name, messages in error.messages_dict.items():
            why = " ".join(messages) if isinstance(messages, list) else "Each must be short, plain text."
            found = (
                f"{quoted(fields[name])} will not do as {spoken(name)}." if name in fields else f"No {spoken(name)}."
            )
            faults.add(line.place_of(name), f"{found} {why}")
        return None
    return unit


def _as_catalogued(card: Card, record: Record | None) -> Card:
    """With the catalogue's word on all that the rules ask about. Paying more than it asks gains a player nothing."""
    if record is None:
        return card
    return replace(
        card,
        type=record.type,
        base_pv=max(record.base_pv, card.base_pv or 0),
        abilities=card.abilities if record.abilities is None else record.abilities,
        rules_level=record.rules_level or card.rules_level,
    )


def _is_called(record: Record, name: str) -> bool:
    return name_key(name) in map(name_key, record.names)


def _differences(card: Card, record: Record) -> Iterator[Remark]:
    found = [] if _is_called(record, card.label) else [f"the name {record.name}"]
    for name in _COMPARED:
        theirs = getattr(record, name)
        if theirs is not None and _comparable(getattr(card, name)) != _comparable(theirs):
            found.append(f"{spoken(name)} {(', '.join(theirs) or 'none') if isinstance(theirs, tuple) else theirs}")
    if found:
        detail = f"{card.label} is entered as the list gives it, but the catalogue has {listed(found)}."
        yield remark("card_differs", [card], detail)


def _comparable(value: object) -> object:
    if isinstance(value, tuple):
        return sorted(map(name_key, value))
    return name_key(str(value)).replace("-", "0").split("/")[:3]
