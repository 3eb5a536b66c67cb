"""Query parameters."""

from marshmallow import Schema, fields, validate

from reports.sheet import Paper
from service.domain.fields import MAX_INTEGER, Id
from service.domain.views import Status
from service.presenters.spreadsheet import Dialect
from service.schemas.derived import request_field


class DryRun(Schema):
    dry_run = fields.Boolean(load_default=False, metadata={"description": "Show what would happen, and store nothing."})


class AsOf(Schema):
    as_of = fields.Integer(
        load_default=None,
        validate=validate.Range(1, MAX_INTEGER),
        metadata={"description": "Show it as it was known after the entry with this seq."},
    )


class Printing(AsOf):
    paper = fields.Enum(Paper, by_value=fields.String(), load_default=Paper.A4)


class Paperwork(Schema):
    paper = fields.Enum(Paper, by_value=fields.String(), load_default=Paper.A4)
    table = fields.Integer(
        load_default=None,
        validate=validate.Range(1, 9999),
        metadata={"description": "Only this table's."},
    )


class PrintingSlips(AsOf, Paperwork):
    pass


class Spreadsheet(AsOf):
    dialect = fields.Enum(
        Dialect,
        by_value=fields.String(),
        load_default=Dialect.COMMA,
        metadata={"description": "`semicolon`, with decimal commas, suits Excel in much of Europe and South America."},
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
    after = fields.Integer(
        load_default=0, validate=validate.Range(0, MAX_INTEGER), metadata={"description": "The last seq you have."}
    )
    limit = fields.Integer(load_default=1000, validate=validate.Range(1, 10_000))
    match = request_field(Id, load_default=None, metadata={"description": "Only this match's entries."})


class FeedPage(Schema):
    after = fields.Integer(
        load_default=0,
        validate=validate.Range(0, MAX_INTEGER),
        metadata={"description": "The `as_of` of the last page you have."},
    )
    limit = fields.Integer(
        load_default=1000,
        validate=validate.Range(1, 10_000),
        metadata={"description": "The most notices to give. A page never splits a seq, so its first may have more."},
    )


class MatchFilter(AsOf):
    player = request_field(Id, load_default=None, metadata={"description": "Only this player's."})
    round_ = fields.Integer(
        data_key="round",
        load_default=None,
        validate=validate.Range(1, 999_999),
        metadata={"description": "Its number."},
    )
    status = fields.Enum(Status, by_value=fields.String(), load_default=None)


class TournamentsPage(Schema):
    after = request_field(Id, load_default=None, metadata={"description": "The id of the last one that you have."})
    limit = fields.Integer(load_default=None, validate=validate.Range(1, 10_000))
