"""Telling a title, a formation's row or a page's foot from a unit. Whatever may be a unit is never passed over."""

import re
from collections.abc import Collection

from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists.artillery import support_in
from service.games.odyssey.lists.figures import LONGEST_LINE, readings_of
from service.imports.faults import quoted
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import is_comment, is_total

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
_OF_THE_LIMIT = re.compile(
    r"(?:pv|points)?\W*\d{1,4} ?(?:pv|pts)? ?(?:/|of) ?[1-9]\d{1,2}[05] ?(?:pv|pts|points)?\W*", re.I
)
_PAGE_NUMBER = re.compile(r"page \d{1,3}(?: ?(?:/|of) ?\d{1,3})?|\b\d{1,3} of \d{1,3}$", re.IGNORECASE)
_PAGE_EDGE = re.compile(
    rf"{_PAGE_NUMBER.pattern}"
    r"|(?:https?://|www\.)\S+(?: \d{1,3}/\d{1,3})?"
    r"|(?:[\d/.,: -]+(?:[ap]m )?)?master unit list [-–—] forces",
    re.IGNORECASE,
)
_LIST_WORD = re.compile(
    r"\b(?:list|force|army|roster|tournament|odyssey|alpha strike|round)\b|^\D+:(?! ?\d)|^\w+['’]s ", re.IGNORECASE
)
# A variant's code, a configuration's letter, a squad's weapon or size, or a quantity.
_DESIGNATION = re.compile(
    r"\b(?i:(?=[a-z0-9-]*\d)[a-z][a-z0-9]{0,4}-(?!20\d\d)[a-z0-9]{1,6})\b|\b[A-Z]{2,4}-[A-Z]{1,3}\b"
    r"|(?i:\bsqd ?\d|\b\d+ ?[x×] |[ (][x×] ?\d)"
)
# A code without its hyphen, as in "Zeus 6S". An ordinal, a time of day and a PV are none.
_CODE = re.compile(r"(?<!\S)(?!\d+(?:st|nd|rd|th|[ap]m|pv|pts)\b)[a-z]{0,4}\d{1,2}[a-z]{1,3}\d?(?!\S)", re.IGNORECASE)
# A number after one of these words, or a handle after a label for it, is no unit's.
_DETAIL = re.compile(
    r"^\W*(?:pv|points|units?|table|seed|version|day|game|team)\W+\d+\W*$|^\W*(?:player|discord|handle|e-?mail)\b"
    r"|(?:\b(?:open|cup|league|skirmish|clash|brawl|showdown|classic|invitational|championships?|masters|qualifier"
    r"|tourney|event|meet|night|day|week|season|series|campaign)|(?-i:Con|Fest))\W+\d\d?\W*$"
    r"|\b(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:uary|ruary|ch|il|ust|[to]?ember|ober)? \d\d?$",
    re.IGNORECASE,
)
_LAST_NUMBER = re.compile(r"(?:^|[ (,;|])([1-9]\d{0,2})\)?(?=$|[,;|])")
_DEAREST_UNIT = 100  # PV. A bare number below it may be a unit's, even if it is also the force's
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


def is_sum(row: SheetRow) -> bool:
    """A foot, a total or "67/350". One whose note may be a unit is none."""
    if is_total(row):
        names_artillery = re.search("thumper|sniper", row.text, re.IGNORECASE)
        return not (names_artillery or has_designation(row.text) or "type" in readings_of(row)[0].figures)
    return bool(foot_of(row) or _OF_THE_LIMIT.fullmatch(row.text[:LONGEST_LINE]))


def header_of(row: SheetRow) -> str:
    """What a title has in common with its repeats on later pages."""
    return _PAGE_NUMBER.sub("", row.text[:LONGEST_LINE]).strip()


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
        or readings[0].is_full
        or any(catalogue.named(name) for name in (row.filled[0], *(reading.name for reading in readings)))
    )


def may_be_a_unit(row: SheetRow, catalogue: Catalogue, sums: Collection[int | None] = ()) -> bool:
    """For a line where a title could stand. A title may give one of the `sums`: the force's PV, or its limit."""
    if looks_like_a_unit(row, catalogue, sums):
        return True
    return not _is_worded_as_a_title(row) and bool(catalogue.resembling(readings_of(row)[0].name))


def looks_like_a_unit(row: SheetRow, catalogue: Catalogue, sums: Collection[int | None] = ()) -> bool:
    """Without the search for misspelt names, which is too slow for many rows."""
    if is_comment(row) or is_sum(row):
        return False
    if support_in(row.text) or is_surely_a_unit(row, catalogue):
        return True
    if _DETAIL.search(row.text[:LONGEST_LINE]):
        return False
    if _CODE.search(row.text[:LONGEST_LINE]):
        return True
    if _is_worded_as_a_title(row):
        return False
    name, figures = readings_of(row)[0]
    cells = row.filled[:10] if header_of(row) == row.text else [header_of(row)]
    bare = map(int, _LAST_NUMBER.findall("|".join(cells)))
    return (
        bool(_UNIT_WORD.search(name))
        or ("pv" in figures and figures["pv"] not in sums)
        or any(number < _DEAREST_UNIT or number not in sums for number in bare)
        or catalogue.has_chassis(name)
    )


def _is_worded_as_a_title(row: SheetRow) -> bool:
    text = row.text[:LONGEST_LINE]
    return is_comment(row) or bool(_FORMATION.search(text) or _LIST_WORD.search(text))
