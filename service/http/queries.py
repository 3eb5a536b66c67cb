"""Query parameters."""

from enum import Enum
from typing import TypeVar

from marshmallow import Schema, fields, validate

from reports.sheet import Paper
from service.domain.fields import MAX_INTEGER, Id
from service.domain.views import Status
from service.presenters.spreadsheet import Dialect
from service.schemas.derived import request_field

E = TypeVar("E", bound=Enum)


def whole(
    least: int, most: int, about: str = "", *, default: int | None = None, key: str | None = None
) -> fields.Integer:
    limits, metadata = validate.Range(least, most), {"description": about} if about else {}
    return fields.Integer(data_key=key, load_default=default, validate=limits, metadata=metadata)


def choice(default: E, about: str = "") -> fields.Enum[E]:
    metadata = {"description": about} if about else {}
    return fields.Enum(type(default), by_value=fields.String(), load_default=default, metadata=metadata)


class DryRun(Schema):
    dry_run = fields.Boolean(load_default=False, metadata={"description": "Show what would happen, and store nothing."})


class AsOf(Schema):
    as_of = whole(1, MAX_INTEGER, "Show it as it was known after the entry with this seq.")


class Printing(AsOf):
    paper = choice(Paper.A4)


class Paperwork(Schema):
    paper = choice(Paper.A4)
    table = whole(1, 9999, "Only this table's.")


class PrintingSlips(AsOf, Paperwork):
    pass


class Spreadsheet(AsOf):
    dialect = choice(
        Dialect.COMMA, "`semicolon`, with decimal commas, suits Excel in much of Europe and South America."
    )


class Encoding(Schema):
    encoding = fields.String(
        load_default=None,
        metadata={"description": "Of a text file, such as `windows-1250`. Left out, it is detected."},
    )


class SheetOptions(DryRun, Encoding):
    pass


class ListOptions(Encoding):
    faction = fields.String(load_default=None, metadata={"description": "Replaces the list's own, if it names one."})
    era = fields.String(load_default=None, metadata={"description": "Replaces the list's own, if it names one."})


class LogPage(Schema):
    after = whole(0, MAX_INTEGER, "The last seq you have.", default=0)
    limit = whole(1, 10_000, default=1000)
    match = request_field(Id, load_default=None, metadata={"description": "Only this match's entries."})


class FeedPage(Schema):
    after = whole(0, MAX_INTEGER, "The `as_of` of the last page you have.", default=0)
    limit = whole(
        1, 10_000, "The most notices to give. A page never splits a seq, so its first may have more.", default=1000
    )


class MatchFilter(AsOf):
    player = request_field(Id, load_default=None, metadata={"description": "Only this player's."})
    round_ = whole(1, 999_999, "Its number.", key="round")
    status = fields.Enum(Status, by_value=fields.String(), load_default=None)


class TournamentsPage(Schema):
    after = request_field(Id, load_default=None, metadata={"description": "The id of the last one that you have."})
    limit = whole(1, 10_000)
