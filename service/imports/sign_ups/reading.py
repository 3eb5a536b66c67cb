"""Who is on a sign-up sheet. Every row is a player, or is skipped with a reason."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from marshmallow import ValidationError

from service.domain.fields import Name, about
from service.domain.words import counted, spelling
from service.imports import limits
from service.imports.faults import REPORTED_FAULTS, Faults, over_limit, quoted, require_size, unreadable
from service.imports.sign_ups.attendance import heads_the_absent
from service.imports.sign_ups.columns import applicants_in
from service.imports.sign_ups.lines import applicants_on, is_count, titles_among, unnumbered
from service.imports.sign_ups.rows import CODE, Applicant
from service.imports.sign_ups.sheets import players_table
from service.imports.tables.errors import about_error, is_error
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import HeadedTable, is_comment, is_total
from service.schemas.derived import request_field

_NAME = request_field(Name)


class SignUp(NamedTuple):
    row: int
    name: str
    club: str | None = None


@dataclass(frozen=True, order=True)
class SkippedRow:
    row: Annotated[int, about("Its line in a text file, or its row in a workbook, from 1.")]
    detail: str


@dataclass
class SignUpSheet:
    players: list[SignUp] = field(default_factory=list)
    skipped: list[SkippedRow] = field(default_factory=list)

    def skip(self, row: SheetRow, detail: str) -> None:
        self.skipped.append(SkippedRow(row.number, detail))


def read_sign_ups(content: bytes, encoding: str | None = None) -> SignUpSheet:
    require_size(content, limits.FILE_BYTES)
    (table, unread), faults, sheet = players_table(content, encoding), Faults(), SignUpSheet()
    for other in unread:
        detail = f"The sheet {quoted(other.name)}, with {counted(len(other.rows), 'row')}, is not read."
        sheet.skip(other.rows[0], detail)
    if isinstance(table, HeadedTable):
        _skip_titles_and_fillers(table, sheet)
        applicants, is_form = applicants_in(table, faults), table.has("time")
    else:
        applicants, is_form = applicants_on(table), False
    named = _named(list(_by_section(unnumbered(list(applicants)), sheet)), sheet)
    for applicant in _coming(named, sheet, is_form=is_form):
        if fault := _fault_in(applicant.name):
            faults.add(applicant.place, fault)
        if applicant.club and not _is_a_name(applicant.club):
            fault = f"The club {quoted(applicant.club)} is too long or not plain text. Give 200 characters at most."
            faults.add(applicant.row.place, fault)
        sheet.players.append(SignUp(applicant.row.number, applicant.name, applicant.club))
    faults.raise_any()
    sheet.skipped.sort()
    if not sheet.players:
        why = "".join(f" Row {each.row}: {each.detail}" for each in sheet.skipped[:REPORTED_FAULTS])
        raise unreadable(f"The sheet has no names to register.{why} Put one player on each row below the heading.")
    if len(sheet.players) > limits.PLAYERS:
        raise over_limit(f"The sheet has more than {limits.PLAYERS:,} players. Send it in parts.")
    return sheet


def _skip_titles_and_fillers(table: HeadedTable, sheet: SignUpSheet) -> None:
    for row in table.above:
        if not row.text.startswith("sep="):
            sheet.skip(row, f"{quoted(row.text)} stands above the headings.")
    for row in table.fillers:
        sheet.skip(row, f"{quoted(row.text)} is a heading or a rule.")


def _by_section(applicants: Sequence[Applicant], sheet: SignUpSheet) -> Iterator[Applicant]:
    """Under a heading such as "Waiting list", nobody is coming until the next heading."""
    absence, titles = None, titles_among(applicants)
    for position, applicant in enumerate(applicants):
        row = applicant.row
        title = row.filled[0].rstrip(",;").replace("：", ":") if len(row.filled) == 1 else ""
        if heads_the_absent(title) or heads_the_absent(title.partition(": ")[0]):
            absence = f"they are under {quoted(title)}"
            sheet.skip(row, f"{quoted(title)} begins a list of people who are not playing.")
        elif title.endswith(":") or title.strip("#*=- ").casefold() in ("players", "confirmed", "attending", "paid"):
            absence = None
            sheet.skip(row, f"{quoted(title)} is a heading.")
        elif position < titles:
            sheet.skip(row, f"{quoted(row.text)} stands above the numbered names.")
        elif CODE.match(applicant.name):
            sheet.skip(row, f"{quoted(row.text)} is HTML or JSON, not a name.")
        elif is_total(row) or is_count(row) or is_comment(row):
            sheet.skip(row, f"{quoted(row.text)} is a {'comment' if is_comment(row) else 'total'}.")
        else:
            player = applicant.with_bare_name()
            yield replace(player, absence=f"the sheet says {player.absence}" if player.absence else absence)


def _named(applicants: Sequence[Applicant], sheet: SignUpSheet) -> Iterator[Applicant]:
    """A ticket with no attendee is its buyer's own, unless the buyer has another."""
    holders = {spelling(applicant.name) for applicant in applicants if not applicant.absence}
    for applicant in applicants:
        if applicant.name:
            yield applicant
        elif (buyer := replace(applicant, name=applicant.buyer).with_bare_name()).name == "":
            sheet.skip(buyer.row, "It has no name.")
        elif spelling(buyer.name) in holders:
            sheet.skip(buyer.row, f"It has no name but that of its buyer, {quoted(buyer.name)}, who has another row.")
        else:
            if not buyer.absence:
                holders.add(spelling(buyer.name))
            yield buyer


def _coming(named: Iterable[Applicant], sheet: SignUpSheet, *, is_form: bool) -> Iterable[Applicant]:
    """One name with one address is one person. A form's later answer stands; a refunded ticket cancels no other."""
    coming: dict[tuple[str, str | int], Applicant] = {}
    for applicant in named:
        row, name = applicant.row, quoted(applicant.name)
        person = spelling(applicant.name), applicant.address or row.number
        if applicant.absence:
            sheet.skip(row, f"{name} is left out: {applicant.absence}.")
            if is_form and person in coming:
                sheet.skip(coming.pop(person).row, f"{name} answered again in row {row.number}, and is not coming.")
        elif person in coming:
            sheet.skip(row, f"{name} is repeated: row {coming[person].row.number} has the same name and address.")
            coming[person] = replace(coming[person], club=applicant.club or coming[person].club)
        else:
            coming[person] = applicant
    return coming.values()


def _fault_in(name: str) -> str | None:
    if error := next(filter(is_error, name.split()), None):
        return about_error(error)
    if not _is_a_name(name):
        return f"{quoted(name)} is too long or not plain text. Give one of 1 to 200 characters, or delete the row."
    return None


def _is_a_name(text: str) -> bool:
    try:
        _NAME.deserialize(text)
    except ValidationError:
        return False
    return True
