"""A line that stands for several units. Its PV may be for one or for all, which something else must settle."""

import re
from dataclasses import replace

from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists.artillery import prices_of
from service.games.odyssey.lists.draft import Draft, DraftLine, too_many_units
from service.games.odyssey.rules.units import ARTILLERY, STANDARD_SKILL, pv_at_skill
from service.imports import limits
from service.imports.faults import Misread

# A capital X after a name is more likely its variant, unless the rest is known.
_BEFORE = re.compile(r"\(?(?P<quantity>\d{1,9}) ?(?:[x×*]\)? |×)(?P<name>.+)", re.IGNORECASE)
_AFTER = re.compile(r"(?P<name>.+?)(?: [(\[]?[x*]| ?[(\[]?×| [(\[]X) ?(?P<quantity>\d{1,9})[)\]]?")
_TIMES = re.compile(r"(?P<name>.+) \(?(?P<quantity>\d{1,9}) ?[x×]\)?")
_IN_WORDS = {word: count for count, word in enumerate(("two", "three", "four", "five", "six", "seven", "eight"), 2)}
_COUNTED = re.compile(rf"(?P<quantity>\d{{1,2}}|{'|'.join(_IN_WORDS)}) (?P<name>[^\W\d].+)", re.IGNORECASE)
_PLURAL = re.compile(r"(?P<name>.+s) \((?P<quantity>\d{1,2})\)")
_IF_KNOWN = re.compile(r"(?P<name>.+) (?:X ?|\()(?P<quantity>\d{1,2})\)?")


def split_quantity(name: str, catalogue: Catalogue) -> tuple[str, int]:
    """The name "Newt x4" is four of "Newt", unless a unit has that very name."""
    if len(name) <= 300 and not catalogue.named(name):
        for form in (_BEFORE, _AFTER, _TIMES, _COUNTED, _PLURAL, _IF_KNOWN):
            if (found := form.fullmatch(name)) and (form is not _IF_KNOWN or catalogue.named(found["name"])):
                return found["name"], _IN_WORDS.get(found["quantity"].lower()) or int(found["quantity"])
    return name, 1


def one_line_each(draft: Draft, catalogue: Catalogue) -> None:
    if sum(line.quantity for line in draft.lines) > limits.UNITS:
        raise too_many_units()
    lines = []
    for line in draft.lines:
        with draft.faults.at(line.place_of("quantity")):
            if line.quantity < 1:
                raise Misread(f"Its quantity is {line.quantity}. Delete the row, or correct it.")
            stated = line.stated | ({"pv": _pv_of_one(line, catalogue)} if "pv" in line.stated else {})
            lines += [replace(line, stated=stated, quantity=1) for _ in range(line.quantity)]
    draft.lines = lines


def _pv_of_one(line: DraftLine, catalogue: Catalogue) -> int:
    pv: int = line.stated["pv"]
    if line.quantity == 1 or line.total == pv * line.quantity:
        return pv
    prices = _known_prices(line, catalogue)
    if pv in prices:
        return pv
    if pv % line.quantity == 0 and pv // line.quantity in prices:
        return pv // line.quantity
    raise Misread(
        f"With {line.quantity} units in a row, {pv} PV could be for one or for all. Give each unit its own row, "
        "or add a Total column."
    )


def _known_prices(line: DraftLine, catalogue: Catalogue) -> list[int]:
    if line.stated.get("type") == ARTILLERY:
        return prices_of(line.name)
    skill = line.stated.get("skill", STANDARD_SKILL)
    if "base_pv" in line.stated:
        return [pv_at_skill(line.stated["base_pv"], skill)]
    return [pv_at_skill(record.base_pv, skill) for record in catalogue.named(line.name)]
