"""A saved response of the Master Unit List's QuickList."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from service.domain.fields import Name
from service.events.codec import plainly
from service.games.odyssey import values
from service.games.odyssey.catalogue.records import Record
from service.games.odyssey.rules.forces.muster import Roll
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.formats.index import ODYSSEY_350
from service.games.odyssey.rules.units import INFANTRY, Unit
from service.imports import limits
from service.imports.faults import Misread, over_limit, quoted, require_size, unreadable
from service.imports.text import decoded, letters, parsed_json, tidy

T = TypeVar("T")

_FACTIONS, _ERAS, _RULES = "factions", "availabilityeras", "rules"
_NO_CARD = "It has no Alpha Strike card: its point value is 0."
_SETTLED_BY_NAME = ("battlemech", "industrialmech", "protomech", "combatvehicle", "supportvehicle")


@dataclass(frozen=True)
class Skipped:
    position: int  # in Units, from 1
    name: str | None
    reason: str


@dataclass(frozen=True)
class QuickList:
    records: Mapping[str, Record]  # by id
    skipped: tuple[Skipped, ...]
    roll: Roll | None
    notes: tuple[str, ...]


def read_quicklist(content: bytes) -> QuickList:
    require_size(content, limits.CATALOGUE_BYTES)
    response = parsed_json(decoded(content))
    if not isinstance(response, dict) or not isinstance(response.get("Units"), list):
        raise unreadable("The file has no list called Units. Send a QuickList response of the Master Unit List.")
    if len(response["Units"]) > limits.CATALOGUE_RECORDS:
        raise over_limit(f"The file has more than {limits.CATALOGUE_RECORDS:,} records. Load it in parts.")
    records: dict[str, Record] = {}
    skipped, ids = [], set()
    for position, unit in enumerate(response["Units"], 1):
        fields = unit if isinstance(unit, dict) else {}
        try:
            ids.add(str(_read(fields, "Id", values.mul_id)))
            record = _record(fields)
            if record.id in records:
                raise Misread(f"An earlier record has the id {record.id}.")
            records[record.id] = record
        except Misread as fault:
            name = fields.get("Name")
            skipped.append(Skipped(position, tidy(name)[:200] if isinstance(name, str) else None, str(fault)))
    try:
        roll, notes = _roll(_crumbs(response.get("Crumbs")), frozenset(ids))
    except (Misread, msgspec.ValidationError):
        raise unreadable("The file's Crumbs cannot be read. Save the response again, or remove them.") from None
    if skipped and not (records or roll):
        if all(each.reason != _NO_CARD for each in skipped):
            raise unreadable(f"No record in the file can be used. The first: {skipped[0].reason}")
        notes += ("No unit in the file has a card, so it adds nothing.",)
    return QuickList(records, tuple(skipped), roll, notes)


def _read(fields: Mapping[str, Any], key: str, read: Callable[[object], T]) -> T | None:
    try:
        return None if values.is_blank(fields.get(key)) else read(fields[key])
    except Misread as fault:
        raise Misread(f"{key}: {fault}") from None


def _record(fields: Mapping[str, Any]) -> Record:
    mul_id, base_pv = _read(fields, "Id", values.mul_id), _read(fields, "BFPointValue", values.positive)
    name, chassis, variant = (_read(fields, key, values.words) or "" for key in ("Name", "Class", "Variant"))
    if mul_id is None or not (name or chassis):
        raise Misread("It has no Id, or no name.")
    if base_pv is None:
        raise Misread(_NO_CARD)
    card: dict[str, Any] = {
        "mul_id": mul_id,
        "chassis": chassis or name.removesuffix(variant).strip(),
        "variant": variant,
        "type": _type(fields),
        "base_pv": base_pv,
        "size": _read(fields, "BFSize", values.positive),
        "armor": _read(fields, "BFArmor", values.small),
        "structure": _read(fields, "BFStructure", values.positive),
        "damage": _damage(fields),
        "abilities": (_read(fields, "BFAbilities", values.abilities) or ()) if "BFAbilities" in fields else None,
        "rules_level": _read(fields, "Rules", values.words),
    }
    try:
        msgspec.convert(card, Unit)
    except msgspec.ValidationError as error:
        raise Misread(f"Its card is out of range: {plainly(error)}.") from None
    return Record(name=name or f"{chassis} {variant}".strip(), **card)


def _type(fields: Mapping[str, Any]) -> str:
    """Type.Name is right where BFType is not, but does not tell infantry from battle armour, or aircraft apart."""
    kind = fields.get("Type")
    named = letters(_read(kind, "Name", values.words) or "") if isinstance(kind, dict) else ""
    if named in _SETTLED_BY_NAME:
        return values.unit_type(named)
    code = _read(fields, "BFType", values.unit_type)
    if named == "infantry" and code not in INFANTRY:
        return "BA" if code or "(sqd" in str(fields.get("Name")).lower() else "CI"
    if "aerospace" in named or "support" in named:
        return code if code and code not in ("BM", "IM", "PM", "CV", *INFANTRY) else values.unit_type(named)
    if code is None:
        raise Misread(f"It has no BFType, and its type is {quoted(named)}.")
    return code


def _damage(fields: Mapping[str, Any]) -> str | None:
    keys = [f"BFDamage{band}" for band in ("Short", "Medium", "Long")]
    if any(fields.get(key) is None for key in keys):
        return None
    return "/".join(values.damage_value(fields[key], minimal=values.flag(fields.get(f"{key}Min"))) for key in keys)


def _crumbs(crumbs: object) -> dict[str, list[str]]:
    """What was searched for, by filter."""
    filters: dict[str, list[str]] = {}
    for crumb in msgspec.convert(crumbs or [], list[dict[str, Any]]):
        chosen = crumb.get("Value")
        for value in chosen if isinstance(chosen, list) else values.words(chosen or "").split(","):
            if name := values.words(value):
                msgspec.convert(name, Name)
                filters.setdefault(letters(str(crumb.get("Name"))), []).append(name)
    return filters


def _roll(filters: dict[str, list[str]], ids: frozenset[str]) -> tuple[Roll | None, tuple[str, ...]]:
    factions, eras = filters.pop(_FACTIONS, []), filters.pop(_ERAS, [])
    if not (factions or eras):
        return None, ()
    # The rulebook has players tick their faction and its general list together.
    own = [name for name in factions if not name_key(name).endswith("general")] if len(factions) == 2 else factions
    if len(own) != 1 or len(eras) != 1:
        return None, ("The search was not for one faction in one era, so only its cards were kept.",)
    levels = frozenset(map(name_key, filters.get(_RULES, ())))
    if levels.issuperset(map(name_key, ODYSSEY_350.force.rules_levels)):
        del filters[_RULES]  # most formats allow no other level, and `levels` tells those that do
    roll = Roll(own[0], eras[0], ids, complete=not filters, has_general=len(factions) == 2, levels=levels)
    return roll, ("The search was filtered, so it cannot show that a unit is off the list.",) if filters else ()
