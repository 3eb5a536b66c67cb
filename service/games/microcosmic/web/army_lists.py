"""An army as it is typed, or pasted from a spreadsheet: a formation a line, with its name, its cost and its stands."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from service.domain.refusals import Refusal
from service.domain.words import spelling
from service.games.microcosmic.rules.armies import MAX_FORMATIONS

LONGEST_LINE = 300
EXAMPLE = "Spears, 6, 8"

_GAP = r"(?:\s[-–—]\s|[\s,;:|])++"
_FIGURE = r"(\d{1,9})(?:\s*(points?|pts?|stands?)\.?)?"
_LINE = re.compile(
    rf"(.+?){_GAP}\(?{_FIGURE}\)?{_GAP}\(?{_FIGURE}((?:{_GAP}(?:aircraft|(?:in )?reserves?))*+)[\s,;|)]*+",
    re.IGNORECASE,
)
_HEADINGS = re.compile(r"(name|formation)s?\W+(cost|points?|pts)\W+stands?\b.*", re.IGNORECASE)


class ArmyLine(NamedTuple):
    name: str
    cost: int
    stands: int
    aircraft: bool = False
    in_reserve: bool = False


def read_army(text: str) -> list[ArmyLine]:
    lines: dict[str, ArmyLine] = {}
    for number, typed in enumerate(text.splitlines(), 1):
        if not typed.strip(" \t,;") or (not lines and _HEADINGS.fullmatch(typed.strip()[:LONGEST_LINE])):
            continue
        line = _read(typed.strip(), number)
        if spelling(line.name) in lines:
            raise _unreadable(number, f"repeats the name {line.name}. Tell the two apart.")
        if len(lines) == MAX_FORMATIONS:
            raise _unreadable(number, f"is one too many: an army has at most {MAX_FORMATIONS} formations.")
        lines[spelling(line.name)] = line
    if not lines:
        raise Refusal("unreadable_army", f"Give at least one formation, as in “{EXAMPLE}”.")
    return list(lines.values())


def _read(typed: str, number: int) -> ArmyLine:
    found = len(typed) <= LONGEST_LINE and _LINE.fullmatch(typed)
    if not found:
        raise _unreadable(number, f"needs a name, a cost in whole points and a number of stands, as in “{EXAMPLE}”.")
    name, cost, first_unit, stands, second_unit, marks = found.groups(default="")
    if first_unit.lower().startswith("s") or second_unit.lower().startswith("p"):
        cost, stands = stands, cost
    if not all(1 <= int(each) <= 999 for each in (cost, stands)):
        raise _unreadable(number, "needs a cost and a number of stands from 1 to 999.")
    name = re.sub(r'\A"(.+)"\Z', r"\1", " ".join(name.split()))
    return ArmyLine(name, int(cost), int(stands), "aircraft" in marks.lower(), "reserve" in marks.lower())


def _unreadable(number: int, why: str) -> Refusal:
    return Refusal("unreadable_army", f"Line {number} {why}")


def as_text(lines: Iterable[ArmyLine]) -> str:
    return "\n".join(
        f"{each.name}, {each.cost}, {each.stands}{', aircraft' * each.aircraft}{', reserve' * each.in_reserve}"
        for each in lines
    )
