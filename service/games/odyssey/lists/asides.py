"""EntryStep a title, a formation's row or a page's foot from a unit. Whatever may be a unit is never passed over."""

import re

from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists.artillery import support_in
from service.games.odyssey.lists.figures import LONGEST_LINE, readings_of
from service.games.odyssey.rules.forces.counts import FORCE_PV
from service.imports.faults import quoted
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import is_comment

_KINDS = (
    "alpha|beta|bravo|gamma|charlie|delta|first|second|third|[1-9](?:st|nd|rd|th)|assault|battle|cavalry|command|fire"
    "|heavy|light|medium|pursuit|recon|scout|striker|support|mech|elemental"
)
_FORMATION = re.compile(
    rf"\b(?:lance|company|formation|binary|trinary|level ii|(?:{_KINDS}) (?:star|nova|group))\b"
    r"|^\W*(?:star|group) (?:\d|[a-z]\b)|[-–—(] ?\d{1,3} units?\b"
    r"|^[^\d]*:$|^\W*(?:(?:battle|proto)?mechs|(?:combat )?vehicles|infantry|battle armou?r)\W*$",
    re.IGNORECASE,
)
_FOOT = re.compile(r"(?:totals?\W+)?(?P<units>\d{1,3}) units?\W*(?:totals?\W*)?(?:(?P<pv>\d{1,5})\b.{0,20})?", re.I)
_PAGE_EDGE = re.compile(
    r"page \d{1,3}(?: ?(?:/|of) ?\d{1,3})?|\d{1,3} of \d{1,3}|(?:https?://|www\.)\S+(?: \d{1,3}/\d{1,3})?"
    r"|(?:[\d/.,: -]+(?:[ap]m )?)?master unit list [-–—] forces",
    re.IGNORECASE,
)
_LIST_WORD = re.compile(
    r"\b(?:list|force|army|roster|tournament|odyssey|alpha strike|round)\b|^\D+:|^\w+['’]s ", re.IGNORECASE
)
# A variant's code, a configuration's letter, a squad's weapon or size, or a quantity.
_DESIGNATION = re.compile(
    r"\b(?i:(?=[a-z0-9-]*\d)[a-z][a-z0-9]{0,4}-(?!20\d\d)[a-z0-9]{1,6})\b|\b[A-Z]{2,4}-[A-Z]{1,3}\b"
    r"|(?i:\bsqd ?\d|\b\d+ ?[x×] |[ (][x×] ?\d)"
)
_UNIT_WORD = re.compile(
    r"\b(?:tank|hovercraft|hover|vtol|helicopter|carrier|apc|truck|transport|vehicle|platoon|infantry|battle armou?r"
    r"|suit|prime|iic|mk|artillery|thumper|sniper|long tom|arrow iv)\b"
    r"|\b(?:hovertank|hoverbike|gunship|drone|fighter|submarine|trailer|wige|mbt|scout car|mechanized)\b"
    r"|.\[|(?-i: [A-Z]\d?$| [IVX]+$|[a-z]Mech\b|\([A-Z]{2,4}\)$)",
    re.IGNORECASE,
)


def foot_of(row: SheetRow) -> re.Match[str] | None:
    """Such as "2 Units 67", with the groups `units` and `pv`."""
    return _FOOT.fullmatch(row.text[:LONGEST_LINE])


def is_page_edge(row: SheetRow) -> bool:
    return bool(_PAGE_EDGE.fullmatch(row.text[:LONGEST_LINE]))


def is_formation(row: SheetRow, catalogue: Catalogue) -> bool:
    return bool(_FORMATION.search(row.text[:LONGEST_LINE])) and not is_surely_a_unit(row, catalogue)


def has_designation(text: str) -> bool:
    return bool(_DESIGNATION.search(text[:LONGEST_LINE]))


def is_name_and_variant(text: str) -> bool:
    """Such as "Zeus ZEU-6S", and not an ability or a sentence that mentions a unit."""
    return bool(re.fullmatch(r"(?:[A-Z][a-z]+ ){1,3}[A-Z][A-Z0-9]{1,3}-[A-Z0-9]{1,5}", text)) and "ART" not in text


def above_the_headings(row: SheetRow) -> str:
    return (
        f"This unit stands above the headings: {quoted(row.text)}. Move it below them. "
        "If it is a title, delete it, or start it with '# '."
    )


def is_surely_a_unit(row: SheetRow, catalogue: Catalogue) -> bool:
    readings = readings_of(row)
    return (
        has_designation(row.text)
        or {"skill", "pv"} <= readings[0].figures.keys()
        or any(catalogue.named(name) for name in (row.filled[0], *(reading.name for reading in readings)))
    )


def may_be_a_unit(row: SheetRow, catalogue: Catalogue, total: int | None = None) -> bool:
    """For a line where a title could stand. A title may give the force's `total`."""
    if is_comment(row):
        return False
    if support_in(row.text) or is_surely_a_unit(row, catalogue):
        return True
    text, (name, figures) = row.text[:LONGEST_LINE], readings_of(row)[0]
    if _FORMATION.search(text) or _LIST_WORD.search(text):
        return False
    return (
        bool(_UNIT_WORD.search(name))
        or ("skill" in figures and " " not in name)  # a ProtoMech's variant is a number
        or figures.get("pv", total) not in (total, FORCE_PV)
        or catalogue.has_chassis(name)
        or bool(catalogue.resembling(name))
    )
