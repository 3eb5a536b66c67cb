"""One line of text as a unit: its name, and then perhaps its type, skill and PV."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from service.domain.words import listed
from service.games.odyssey import values
from service.imports.faults import quoted
from service.imports.tables.rows import SheetRow

LONGEST_LINE = 300

_GAP = r"(?<![\s,;|:(])(?:[\s,;|:(\"]|[-–—] ){1,24}+"  # from its start, and bounded: a name is tried at every length
_TYPE = (
    rf"{_GAP}(?P<type>(?-i:BM|IM|PM|CV|SV|CI|BA|AF|CF|SC|DS|DA|MS|OBA)|(?:battle|industrial|proto|omni) ?mech"
    r"|(?:combat|support) vehicle|battle armou?r|infantry|aerospace)\)?"
)
_CARD = r"(?:\s++[0-9][^\s]*+(?:\s++[^\s]++){2,11}?)?"  # move, damage and health
_SKILL = rf"{_GAP}(?:skill:? ?)?(?P<skill>[0-7])(?:[.,]0+)?\)?"
_PV = rf"{_GAP}(?:pv:? ?)?(?P<pv>[1-9][0-9]{{0,3}})(?:\.0+)?(?: ?(?:pv|pts|points))?\)?"
_HALF = rf"{_GAP}(?P<half>[0-9]{{1,4}}(?:[.,]5|[.,]0|½)?)\)?"
_LABELLED_PV = rf"{_GAP}(?=pv|[0-9]+ ?p)(?:pv:? ?)?(?P<pv>[1-9][0-9]{{0,3}})(?: ?(?:pv|pts|points))?\)?"
_ENDINGS = (
    _TYPE + _CARD + _SKILL + _PV + _HALF,
    _TYPE + _CARD + _SKILL + _PV,
    _SKILL + _PV + _HALF,
    _SKILL + _PV,
    _LABELLED_PV + _SKILL,
    _SKILL,
    _LABELLED_PV,
    "",
)
_FORMS = [re.compile(rf"(?P<name>.+?){ending}", re.IGNORECASE) for ending in _ENDINGS]
_BULLET = re.compile(r"^(?:[0-9]{1,3}[.)]|[-*•–])\s+")
_TIMES_AFTER = re.compile(r"[\s,;|]\(?([x×] ?[0-9]{1,2}|[0-9]{1,2} ?[x×])\)?$", re.IGNORECASE)


class LineReading(NamedTuple):
    name: str
    figures: dict[str, int | str]

    @property
    def is_full(self) -> bool:
        return "skill" in self.figures and "pv" in self.figures

    def __str__(self) -> str:
        figures = listed(f"{field} {value}" for field, value in self.figures.items())
        return f"{quoted(self.name)} with {figures}" if figures else quoted(self.name)


def readings_of(row: SheetRow, *, five_fields: bool = False) -> list[LineReading]:
    """Every way to read the line, since a name may itself end in a number. The fullest comes first.

    With `five_fields`, as the Master Unit List prints them, any field may follow the name, and any number the PV.
    """
    text = _BULLET.sub("", "\t".join(row.filled)[:LONGEST_LINE]).strip(',;|" ') or row.text[:LONGEST_LINE]
    if times := _TIMES_AFTER.search(text):  # "Mule CV 4 15 x4" is "Mule x4 CV 4 15"
        before = _readings(text[: times.start()].rstrip(",;| \t"), five_fields=five_fields)
        if priced := [
            LineReading(f"{name} {times[1].lower()}", figures) for name, figures in before if "pv" in figures
        ]:
            return priced
    readings = list(_readings(text, five_fields=five_fields))
    # Where the line has cells, the first is the name, unless it also says "skill".
    first, *rest = re.split(r'"?[\t,;|]', text, maxsplit=1)
    is_name = rest and "skill" not in first.casefold()
    return [reading for reading in readings if is_name and reading.name == first.strip()] or readings


def _readings(text: str, *, five_fields: bool) -> Iterator[LineReading]:
    for form in _FORMS:
        if not (found := form.fullmatch(text)):
            continue
        parts = found.groupdict()
        name, half = parts.pop("name"), parts.pop("half", None)
        if half and not five_fields and abs(2 * int(re.split(r"\D", half)[0]) - int(parts["pv"])) > 1:
            continue
        figures = {field: values.unit_type(value) if field == "type" else int(value) for field, value in parts.items()}
        yield LineReading(name, dict(figures))
        if half and five_fields and "type" not in figures:
            yield from (LineReading(name.rsplit(maxsplit=words)[0], dict(figures)) for words in (1, 2, 3))
