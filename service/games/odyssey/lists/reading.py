"""Telling a list's format from its content, and reading it."""

import re
from collections.abc import Sequence

from marshmallow import ValidationError

from service.domain.fields import Name
from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists import jeffs_tools, terminal
from service.games.odyssey.lists.columns import HEADINGS
from service.games.odyssey.lists.draft import Draft
from service.games.odyssey.lists.mustering import muster
from service.games.odyssey.lists.own_json import read_own_json
from service.games.odyssey.lists.pasted import read_pasted
from service.games.odyssey.lists.printed import read_printed
from service.games.odyssey.lists.spreadsheet import read_spreadsheet
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.imports import limits
from service.imports.extraction.pdf import is_pdf, text_of_pdf
from service.imports.faults import quoted, require_size, unreadable
from service.imports.tables.delimited import sheet_from_text
from service.imports.tables.rows import Sheet
from service.imports.tables.table import HeadedTable, table_among
from service.imports.tables.workbook import is_workbook, sheets_from_workbook
from service.imports.text import decoded, parsed_json, require_few_values, tidy
from service.schemas.derived import request_field

_JSON = re.compile(r"\s*+(?:\{|\[\s*+[\[\]{\"])")  # a title may start with "[Club]"
_NAME = request_field(Name)
_FROM_MEGAMEK = (
    "Export MegaMek's table of Alpha Strike stats with Copy to Clipboard and paste that, or export the force from "
    "MekBay as CSV."
)
_FOREIGN = {
    r"<unit\b[^<>]*+>\s*+<entity|<entity\s[^<>]*?chassis=": (
        f"a MegaMek unit list (.mul), which has no Alpha Strike cards. {_FROM_MEGAMEK}"
    ),
    r"^config:.*+\n+techbase:|^<UnitType>": f"one unit's MegaMek design, not a force. {_FROM_MEGAMEK}",
    r"\A\s*+<(?:!doctype html|html)": "a saved web page. Copy the list's text and paste that, or print it as a PDF.",
    r"\A\s*+<\?xml": "XML, which is not read. Export the force as CSV, XLSX or PDF, or paste its text.",
}


def read_file(
    content: bytes,
    catalogue: Catalogue,
    limit: int | None,
    faction: str | None = None,
    era: str | None = None,
    encoding: str | None = None,
) -> ArmyList:
    """A faction or an era given here replaces the file's own. The format's `limit` on PV helps to tell a title."""
    require_size(content, limits.FILE_BYTES)
    draft = _draft(content, catalogue, limit, encoding)
    draft.faction, draft.era = _chosen("faction", faction) or draft.faction, _chosen("era", era) or draft.era
    return read_draft(draft, catalogue)


def read_draft(draft: Draft, catalogue: Catalogue) -> ArmyList:
    return ArmyList.of(*muster(draft, catalogue))


def _draft(content: bytes, catalogue: Catalogue, limit: int | None, encoding: str | None) -> Draft:
    if is_workbook(content):
        return _from_sheets(sheets_from_workbook(content), catalogue, limit)
    text = text_of_pdf(content) if is_pdf(content) else decoded(content, encoding)
    if terminal.is_tabletop_code(text):
        return terminal.read_tabletop_code(text)
    if _JSON.match(text):
        return _from_json(text)
    _turn_away_foreign(text)
    return read_printed(text, catalogue, limit) or _from_sheets([sheet_from_text(text, HEADINGS)], catalogue, limit)


def _from_sheets(sheets: Sequence[Sheet], catalogue: Catalogue, limit: int | None) -> Draft:
    table = table_among(sheets, HEADINGS)
    if isinstance(table, HeadedTable):
        return read_spreadsheet(table, catalogue, limit)
    for row in table.rows[:1]:
        if len({HEADINGS.meaning(word) for word in re.split("[,;\t]", "\t".join(row.filled))[:20]} - {None}) > 1:
            raise unreadable(f"Row {row.number} has no heading for the units' names. Add one called Unit.")
    return read_pasted(table.rows, catalogue, limit)


def _from_json(text: str) -> Draft:
    document = parsed_json(text)
    if terminal.is_list_code(document):
        return terminal.read_list_code(document)
    if jeffs_tools.is_jeffs(document) and "units" not in document:
        return jeffs_tools.read_jeffs(document)
    if isinstance(document, dict) and "Units" in document and "BFPointValue" in text:
        raise unreadable("This is a response of the Master Unit List, not a force. Load it as the catalogue.")
    require_few_values(text)
    return read_own_json(document)


def _chosen(what: str, name: str | None) -> str | None:
    try:
        return _NAME.deserialize(tidy(name)) if name and tidy(name) else None
    except ValidationError:
        raise unreadable(f"The {what} {quoted(name)} must be at most 200 characters of plain text.") from None


def _turn_away_foreign(text: str) -> None:
    """Files that players send by mistake."""
    for signature, kind in _FOREIGN.items():
        if re.search(signature, text[:4000], re.IGNORECASE | re.MULTILINE):
            raise unreadable(f"The file is {kind}")
