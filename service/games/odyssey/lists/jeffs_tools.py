"""Jeff's BattleTech Tools: one group, or the force in a full backup."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from service.domain.words import listed
from service.games.odyssey import values
from service.games.odyssey.lists.draft import Draft, DraftLine
from service.games.odyssey.rules.forces.verdict import Remark
from service.games.odyssey.rules.units import STANDARD_SKILL
from service.imports.faults import Misread, Place, quoted, unreadable

_FORCE_KEYS = ("members", "groups", "currentASForce")
_FAVOURITES = "favoriteASGroups"
_FIRST_CUSTOM_ID = 100_001
_LEVELS = {1: "Introductory", 2: "Standard", 3: "Advanced", 4: "Experimental"}


def is_jeffs(document: object) -> bool:
    if isinstance(document, list):
        return bool(document) and all(isinstance(group, dict) and "members" in group for group in document)
    return isinstance(document, dict) and any(key in document for key in (*_FORCE_KEYS, _FAVOURITES))


def read_jeffs(document: Any) -> Draft:
    draft = Draft()
    only_favourites = isinstance(document, dict) and document.keys().isdisjoint(_FORCE_KEYS)
    groups = [] if only_favourites else list(_groups(document, ""))
    if not any(members for _, members in groups) and isinstance(document, dict) and document.get(_FAVOURITES):
        groups = _favourite(document[_FAVOURITES])
        draft.remarks.append(Remark("favourite_group", (), "The backup's force is empty, so its favourite was read."))
    for pointer, members in groups:
        for index, member in enumerate(members):
            line = draft.new_line(Place(f"Unit {len(draft.lines) + 1}", f"{pointer}/{index}"))
            if isinstance(member, dict):
                _read_member(draft, line, member)
            else:
                draft.faults.add(line.place, f"{quoted(member)} is not a unit. Export the force again.")
    return draft


def _favourite(saved: Any) -> list[tuple[str, list[Any]]]:
    """Favourites are saved one by one, so several of them are not one force."""
    groups = [(pointer, members) for pointer, members in _groups(saved, f"/{_FAVOURITES}") if members]
    if len(groups) > 1:
        names = listed((quoted(group.get("name")) for group in saved if group.get("members")), "or")
        raise unreadable(
            f"The backup's force is empty, and the list could be the favourite {names}. "
            "Load the right ones into the current force, and export it again."
        )
    return groups


def _groups(document: Any, pointer: str) -> Iterator[tuple[str, list[Any]]]:
    for key in ("currentASForce", "groups"):
        if isinstance(document, dict) and key in document:
            document, pointer = document[key], f"{pointer}/{key}"
    if isinstance(document, list):
        groups = {f"{pointer}/{index}": group for index, group in enumerate(document)}
    else:
        groups = {pointer: document}
    for at, group in groups.items():
        if not isinstance(group, dict) or not isinstance(group.get("members"), list):
            raise unreadable(f"The file has no list of members at {at or 'its top'}. Export an Alpha Strike force.")
        yield f"{at}/members", group["members"]


def _read_member(draft: Draft, line: DraftLine, member: Mapping[str, Any]) -> None:
    if "currentSkill" not in member:  # a blank one is left unchecked
        line.stated["skill"] = STANDARD_SKILL
    if member.get("abilities") is not None:
        line.stated["abilities"] = ()
    for key, (name, read) in _FIELDS.items():
        place = Place(f"{line.place.words}, {key}", f"{line.place.pointer}/{key}")
        draft.take(line, name, member.get(key), read, place)
    _divide(line, line.stated.pop("name", ""))


def _divide(line: DraftLine, name: str) -> None:
    """Either of chassis and variant, with the whole name, gives the other."""
    chassis, variant = line.stated.get("chassis"), line.stated.get("variant")
    if not name or (chassis and variant):
        return
    if chassis and name.casefold().startswith(chassis.casefold()):
        line.stated["variant"] = name[len(chassis) :].strip()
    elif variant:
        line.stated["chassis"] = name.removesuffix(variant).strip() or name
    else:
        line.stated["chassis"], line.undivided = name, True


def _mul_id(value: object) -> int | str | None:
    found = values.mul_id(value)
    return None if isinstance(found, int) and found >= _FIRST_CUSTOM_ID else found


def _damage(value: object) -> str:
    if not isinstance(value, dict):
        return values.damage(value)
    return "/".join(
        values.damage_value(value.get(band), minimal=values.flag(value.get(f"{band}Minimal")))
        for band in ("short", "medium", "long")
    )


def _rules_level(value: object) -> str | None:
    try:
        return _LEVELS.get(values.whole(value))
    except Misread:
        return values.rules_level(value)


_FIELDS: dict[str, tuple[str, Callable[[object], object]]] = {
    "name": ("name", values.words),
    "class": ("chassis", values.words),
    "variant": ("variant", values.words),
    "mulID": ("mul_id", _mul_id),
    "type": ("type", values.unit_type),
    "basePoints": ("base_pv", values.positive),
    "currentSkill": ("skill", values.small),
    "size": ("size", values.positive),
    "armor": ("armor", values.small),
    "structure": ("structure", values.positive),
    "damage": ("damage", _damage),
    "abilities": ("abilities", values.abilities),
    "rulesLevel": ("rules_level", _rules_level),
}
