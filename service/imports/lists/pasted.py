"""Lines with no headings, as in the Master Unit List's printed force: a name, then its skill and its PV."""

import re
from typing import NamedTuple

from service.imports.catalogue.index import Catalogue
from service.imports.faults import Misread, Place, quoted, unreadable
from service.imports.lists.draft import Draft
from service.imports.tables.rows import Row, Sheet
from service.imports.tables.table import is_comment, is_total
from service.rules.words import listed

_LONGEST_LINE = 300
_GAP = r"(?:[\s,;|:(\"]|[-–—] )+"
_SKILL = rf"{_GAP}(?:skill:? ?)?(?P<skill>[0-8])(?:[.,]0+)?\)?"
_PV = rf"{_GAP}(?:pv:? ?)?(?P<pv>[1-9][0-9]{{0,3}})(?:\.0+)?(?: ?(?:pv|pts|points))?\)?"
_LABELLED_PV = rf"{_GAP}(?=pv|[0-9]+ ?p)(?:pv:? ?)?(?P<pv>[1-9][0-9]{{0,3}})(?: ?(?:pv|pts|points))?\)?"
_FORMS = [re.compile(rf"(?P<name>.+?){figures}", re.IGNORECASE) for figures in (_SKILL + _PV, _SKILL, _LABELLED_PV, "")]
_BULLET = re.compile(r"^(?:[0-9]{1,3}[.)]|[-*•])\s+")


class Reading(NamedTuple):
    name: str
    figures: dict[str, int]

    def __str__(self) -> str:
        return " ".join([quoted(self.name), *(f"with {field} {value}" for field, value in self.figures.items())])


def read_pasted(sheet: Sheet, catalogue: Catalogue) -> Draft:
    rows = [row for row in sheet.rows if not is_total(row)]
    if not catalogue.records:
        raise unreadable(
            "No row has headings such as Unit, Type, Skill and PV, and bare names need the unit catalogue, which is "
            "empty. Add the headings, or have the organiser load the catalogue."
        )
    draft = Draft()
    for row in rows:
        place, readings = Place(f"Row {row.number}"), _readings(row)
        known = [reading for reading in readings if catalogue.named(reading.name)]
        is_title = not (draft.lines or known or readings[0].figures.get("skill")) and _has_figures(rows[-1])
        if is_comment(row) or (is_title and not catalogue.resembling(readings[0].name)):
            draft.pass_over(place, quoted(" ".join(row.filled)))
            continue
        with draft.faults.at(place):
            if len(known) > 1:
                raise Misread(f"It could be {listed(known, 'or')}. Give both skill and PV, or add headings.")
            name, figures = (known or readings)[0]
            line = draft.new_line(place)
            line.stated, line.undivided = {"chassis": name, **figures}, True
    return draft


def _readings(row: Row) -> list[Reading]:
    """Every way to read the line, since a name may itself end in a number. The fullest comes first."""
    text = _BULLET.sub("", "\t".join(row.filled)).strip(',;|" ')[:_LONGEST_LINE] or row.filled[0]
    readings = []
    for form in _FORMS:
        if found := form.fullmatch(text):
            parts = found.groupdict()
            name = parts.pop("name")
            readings.append(Reading(name, {field: int(value) for field, value in parts.items()}))
    # A tab is a cell's edge, so no name runs across one when another reading does not.
    return [reading for reading in readings if "\t" not in reading.name] or readings


def _has_figures(row: Row) -> bool:
    """Only among lines with figures can a title be told from a misspelt name."""
    return bool(_readings(row)[0].figures)
