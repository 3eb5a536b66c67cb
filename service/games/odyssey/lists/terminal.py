"""The two codes of Terminal's list builder. Both name units by their Master Unit List id alone."""

import re
from collections.abc import Mapping
from typing import Any

from service.games.odyssey import values
from service.games.odyssey.lists.artillery import BY_TERMINAL_ID, add_pieces
from service.games.odyssey.lists.draft import Draft, require_few_rows
from service.games.odyssey.rules.units import STANDARD_SKILL
from service.imports.faults import Misread, Place, quoted, unreadable

_PAIR = re.compile(r"\{([^{},]*),([^{},]*)\},?")


def is_tabletop_code(text: str) -> bool:
    return bool(re.match(r"\s*\{\s*\{", text))


def is_list_code(document: object) -> bool:
    return isinstance(document, dict) and "lcVersion" in document


def read_tabletop_code(text: str) -> Draft:
    code, draft, position = "".join(text.split()), Draft(), 1
    while pair := _PAIR.match(code, position):
        _add_unit(draft, Place(f"Unit {len(draft.lines) + 1}"), pair[1].strip("\"'"), pair[2])
        position = pair.end()
    if code[position:] != "}":
        found = f"has {quoted(code[position:])}" if code[position:] else "is cut short"
        raise unreadable(
            f"After unit {len(draft.lines)} the code {found}. "
            "It is pairs of id and skill, such as {{12,4},{34,3}}. Copy all of it again."
        )
    return draft


def read_list_code(document: Mapping[str, Any]) -> Draft:
    draft, units, support = Draft(), document.get("units"), document.get("bs") or []
    if not isinstance(units, list) or not isinstance(support, list):
        raise unreadable("The list code's units and bs must be lists. Copy all of the code again.")
    require_few_rows(support)
    for index, unit in enumerate(units):
        fields = unit if isinstance(unit, dict) else {}
        _add_unit(draft, Place(f"Unit {index + 1}", f"/units/{index}"), fields.get("mulId"), fields.get("skill"))
    for index, pair in enumerate(support):
        place = Place(f"Support {index + 1}", f"/bs/{index}")
        with draft.faults.at(place):
            _add_artillery(draft, place, pair)
    return draft


def _add_unit(draft: Draft, place: Place, mul_id: object, skill: object) -> None:
    line = draft.new_line(place)
    line.stated["skill"] = STANDARD_SKILL
    draft.take(line, "mul_id", mul_id, _real_id, place)
    draft.take(line, "skill", skill, values.small, place)


def _real_id(value: object) -> int | str:
    if found := values.mul_id(value):
        return found
    raise Misread(f"{quoted(value)} is a custom unit's id, which has no card here. Send the list as a spreadsheet.")


def _add_artillery(draft: Draft, place: Place, pair: object) -> None:
    if not isinstance(pair, list) or len(pair) != 2:
        raise Misread(f"{quoted(pair)} is not a pair of id and count. Copy all of the code again.")
    kind, count = map(values.whole, pair)
    if count < 0 or (count and kind not in BY_TERMINAL_ID):
        raise Misread(
            f"{count} of support {kind} cannot be fielded: only artillery, 13 to 16, can. Take it off the list."
        )
    if count:
        add_pieces(draft, place, *BY_TERMINAL_ID[kind], count)
