"""Battlefield support, of which only off-board artillery may be fielded."""

import re

from service.games.odyssey.lists.draft import Draft
from service.games.odyssey.rules.forces.verdict import Remark
from service.games.odyssey.rules.units import ARTILLERY, STANDARD_SKILL
from service.imports.faults import Misread, Place, quoted

BY_TERMINAL_ID = {13: ("Thumper", 5), 14: ("Sniper", 8), 15: ("Thumper", 6), 16: ("Sniper", 9)}

_ROW = re.compile(
    r"(?:(?P<before>\d{1,3}) ?[x×] )?"
    r"(?P<kind>off[- ]?board artillery(?: support)?|[\w -]{3,30} support(?= [-–—] .* [x×] ?\d))"
    r"(?: ?[-–—:] ?| )(?P<name>[a-z][a-z ]{1,30}?)(?: \(?[x×] ?(?P<after>\d{1,3})\)?)?"
    r"(?(after)(?: (?P=after)(?= \d))?)(?:[\s,;|:(–—-]+(?:pv:? ?)?(?P<pv>\d{1,4}) ?(?:pv|pts|points)?\)?)?",
    re.IGNORECASE,
)


def support_in(text: str) -> re.Match[str] | None:
    """Such as "Off-Board Artillery Support - Sniper x2", perhaps with a PV."""
    return _ROW.fullmatch(text.strip("-*• ")) if len(text) < 120 else None


def counts_artillery(text: str) -> bool:
    return bool(re.search(r"artillery.* [x×] ?\d", text[:120], re.IGNORECASE))


def prices_of(name: str) -> list[int]:
    return sorted(pv for piece, pv in BY_TERMINAL_ID.values() if piece.casefold() in name.casefold().split())


def add_support(draft: Draft, place: Place, row: re.Match[str]) -> None:
    name, prices = row["name"], prices_of(row["name"])
    if not row["kind"].casefold().startswith("off") or "artillery" not in row["kind"].casefold():
        raise Misread(f"{quoted(row[0])} cannot be fielded: of all support, only artillery can. Take it off the list.")
    if not (row["pv"] or prices):
        raise Misread(f"{quoted(row[0])} has no PV. Write it after the name, such as '9 PV'.")
    pv = int(row["pv"] or prices[-1])
    if not row["pv"]:
        detail = f"gives no PV for the {name}, which costs {prices[0]} or {pv}. It is counted at {pv}."
        draft.remarks.append(Remark("assumed_pv", (), f"{place.words} {detail} To change that, write the PV after it."))
    add_pieces(draft, place, name, pv, int(row["before"] or row["after"] or 1))


def add_pieces(draft: Draft, place: Place, name: str, pv: int, quantity: int) -> None:
    line = draft.new_line(place)
    line.stated, line.quantity = {"chassis": name, "type": ARTILLERY, "pv": pv, "skill": STANDARD_SKILL}, quantity
