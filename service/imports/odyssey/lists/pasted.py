"""Lines with no headings, as in the Master Unit List's printed force: a name, then its skill and its PV."""

import re
from typing import NamedTuple

from service.imports.faults import Misread, Place, quoted, unreadable
from service.imports.odyssey.catalogue.index import Catalogue
from service.imports.odyssey.lists.draft import Draft
from service.imports.tables.rows import Row, Sheet
from service.imports.tables.table import is_comment, is_total
from service.rules.words import listed

_LONGEST_LINE = 300
_TITLE_ROWS = 10
_GAP = r"(?:[\s,;|:(\"]|[-–—] )++"
_SKILL = rf"{_GAP}(?:skill:? ?)?(?P<skill>[0-7])(?:[.,]0+)?\)?"
_PV = rf"{_GAP}(?:pv:? ?)?(?P<pv>[1-9][0-9]{{0,3}})(?:\.0+)?(?: ?(?:pv|pts|points))?\)?"
_LABELLED_PV = rf"{_GAP}(?=pv|[0-9]+ ?p)(?:pv:? ?)?(?P<pv>[1-9][0-9]{{0,3}})(?: ?(?:pv|pts|points))?\)?"
_FORMS = [re.compile(rf"(?P<name>.+?){figures}", re.IGNORECASE) for figures in (_SKILL + _PV, _SKILL, _LABELLED_PV, "")]
_BULLET = re.compile(r"^(?:[0-9]{1,3}[.)]|[-*•])\s+")


class Reading(NamedTuple):
    name: str
    figures: dict[str, int]

    def __str__(self) -> str:
        figures = listed(f"{field} {value}" for field, value in self.figures.items())
        return f"{quoted(self.name)} with {figures}" if figures else quoted(self.name)


def read_pasted(sheet: Sheet, catalogue: Catalogue) -> Draft:
    rows = [row for row in sheet.rows if not is_total(row)]
    if not catalogue.records:
        raise unreadable(
            "No row has headings such as Unit, Type, Skill and PV, and bare names need the unit catalogue, which is "
            "empty. Add the headings, or have the organiser load the catalogue."
        )
    draft = Draft()
    for position, row in enumerate(rows):
        place = Place(f"Row {row.number}")
        may_be_title = position < _TITLE_ROWS and not draft.lines
        if is_comment(row) or (may_be_title and _is_title(row, rows[-1], catalogue)):
            draft.pass_over(place, quoted(" ".join(row.filled)))
            continue
        readings = _readings(row)
        known = [reading for reading in readings if catalogue.named(reading.name)]
        with draft.faults.at(place):
            if len(known) > 1:
                raise Misread(f"It could be {listed(known, 'or')}. Put a comma after the name, then its skill.")
            name, figures = (known or readings)[0]
            line = draft.new_line(place)
            line.stated, line.undivided = {"chassis": name, **figures}, True
    return draft


def _readings(row: Row) -> list[Reading]:
    """Every way to read the line, since a name may itself end in a number. The fullest comes first."""
    text = _BULLET.sub("", "\t".join(row.filled)).strip(',;|" ')[:_LONGEST_LINE] or row.filled[0][:_LONGEST_LINE]
    readings = []
    for form in _FORMS:
        if found := form.fullmatch(text):
            parts = found.groupdict()
            name = parts.pop("name")
            readings.append(Reading(name, {field: int(value) for field, value in parts.items()}))
    # Where the line has cells, the first is the name, unless it also says "skill".
    first, *rest = re.split(r'"?[\t,;|]', text, maxsplit=1)
    is_name = rest and "skill" not in first.casefold()
    return [reading for reading in readings if is_name and reading.name == first.strip()] or readings


def _is_title(row: Row, last: Row, catalogue: Catalogue) -> bool:
    """Only by lacking the figures that the units have can a title be told from a misspelt name."""
    readings = _readings(row)
    if len(readings[0].figures) >= len(_readings(last)[0].figures):
        return False
    return not any(catalogue.resembling(reading.name) for reading in readings)
