"""marshmallow schemas, derived from the annotations of dataclasses so that a field is declared once."""

import dataclasses
from collections.abc import Callable
from enum import Enum
from functools import cache
from inspect import cleandoc
from typing import Any

from marshmallow import EXCLUDE, RAISE, Schema, ValidationError, fields, post_load, validate
from msgspec import inspect

from service.domain.fields import Malformed
from service.schemas.fields import (
    ByKey,
    Either,
    Exact,
    Flag,
    Halves,
    Items,
    Moment,
    Pattern,
    Resolved,
    ViewOfAnyRuleset,
)

Derive = Callable[[Any], type[Schema]]

NOT_WHOLE = "Must be a whole number, with no quotes and no decimal point."
_MESSAGES = {"type": "Must be a JSON object.", "unknown": "Unknown field. Check its spelling, or leave it out."}


class Checked(Schema):
    """Loads into whatever `build` makes of the valid fields."""

    build: Callable[..., Any]
    error_messages = _MESSAGES

    @post_load
    def _build(self, data: dict[str, Any], **_: object) -> Any:
        try:
            return self.build(**data)
        except Malformed as fault:
            raise ValidationError(str(fault), fault.field_name) from None


@cache
def request_schema(shape: type) -> type[Schema]:
    return make_schema(shape.__name__, description_of(shape), request_fields(shape), build=shape)


@cache
def answer_schema(shape: type) -> type[Schema]:
    """Documents an answer. Answers are encoded straight from their dataclasses."""
    declared = {field.name: _field(field.type, answer_schema, required=True) for field in _fields_of(shape)}
    return make_schema(shape.__name__.removesuffix("View"), description_of(shape), declared)


@cache
def stored_schema(shape: type) -> type[Schema]:
    """Documents a stored payload. A field with a default may be absent, since an earlier release may have lacked it."""
    declared = {
        field.name: _field(field.type, stored_schema, required=field.required, data_key=field.name.removesuffix("_"))
        for field in _fields_of(shape)
    }
    return make_schema(f"{shape.__name__}Payload", description_of(shape), declared)


@cache
def part_schema(shape: type) -> type[Schema]:
    """Takes any of the fields, and loads them as a dict."""
    declared = {field.name: _field(field.type, part_schema) for field in _fields_of(shape)}
    schema = make_schema(f"{shape.__name__}Part", description_of(shape), declared, build=dict)
    schema.error_messages = _MESSAGES | {
        "unknown": f"Unknown field. Those that can stand here: {', '.join(sorted(declared))}."
    }
    return schema


def request_fields(shape: type) -> dict[str, fields.Field[Any]]:
    sent_by_clients = {field.name for field in dataclasses.fields(shape) if field.compare}
    return {
        field.name: _field(field.type, request_schema, required=field.required, **_naming_and_default(field))
        for field in _fields_of(shape)
        if field.name in sent_by_clients
    }


def request_field(annotation: Any, **options: Any) -> fields.Field[Any]:
    return _field(inspect.type_info(annotation), request_schema, **options)


def make_schema(
    name: str, description: str | None, declared: dict[str, fields.Field[Any]], build: Callable[..., Any] | None = None
) -> type[Schema]:
    """With `build` it is a request, which takes no unknown field. Without, it is an answer, which may gain fields."""
    meta: dict[str, Any] = {"register": False, "unknown": RAISE if build else EXCLUDE}
    if description:
        meta["description"] = description
    members = {**declared, "Meta": type("Meta", (), meta)}
    if build:
        return type(name, (Checked,), {**members, "build": staticmethod(build)})
    return type(name, (Schema,), members)


def description_of(shape: type) -> str | None:
    written = shape.__doc__ and not shape.__doc__.startswith(f"{shape.__name__}(")  # else dataclass made it up
    return " ".join(cleandoc(shape.__doc__ or "").split()) if written else None


def _fields_of(shape: type) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(shape)
    assert isinstance(info, inspect.DataclassType)
    return info.fields


def _naming_and_default(field: inspect.Field) -> dict[str, Any]:
    options: dict[str, Any] = {"data_key": field.name.removesuffix("_")}
    if isinstance(field.default, str | int):
        options["metadata"] = {"default": field.default.value if isinstance(field.default, Enum) else field.default}
    return options


def _field(kind: inspect.Type, nested: Derive, **options: Any) -> fields.Field[Any]:  # noqa: C901
    """One case for each kind of annotation. `nested` makes the schema of a dataclass inside."""
    pattern, expected = options.pop("pattern", None), options.pop("expected", "")
    limits = options.pop("limits", None)
    match kind:
        case inspect.Metadata(type=inner, extra_json_schema=documented, extra=extra):
            options["metadata"] = metadata = {**(documented or {}), **options.get("metadata", {})}
            if "enum" in metadata:
                options["validate"] = validate.OneOf(metadata.pop("enum"))
            for_requests = {} if nested is stored_schema else extra or {}  # such as a pattern, or a resolver
            return _field(inner, nested, **options | for_requests)
        case inspect.UnionType(types=members):
            present = [member for member in members if not isinstance(member, inspect.NoneType)]
            options["allow_none"] = len(present) < len(members)
            if len(present) == 1:
                return _field(present[0], nested, **options)
            return Either([_field(member, nested) for member in present], **options)
        case inspect.StrType(max_length=longest) if pattern:
            short = _length(None, longest, "Must be at most {max} characters.")
            return fields.String(validate=[*short, Pattern(pattern, expected)], **options)
        case inspect.StrType():
            return fields.String(**options)
        case inspect.IntType(ge=least, le=most):
            between = None if None in (least, most) else "Must be from {min} to {max}."
            in_range = [] if least is most is None else [validate.Range(least, most, error=between)]
            return fields.Integer(strict=True, validate=in_range, error_messages={"invalid": NOT_WHOLE}, **options)
        case inspect.BoolType():
            return Flag(**options)
        case inspect.CustomType() if "view" in options:
            return ViewOfAnyRuleset(**options)
        case inspect.DecimalType() if limits:
            return Halves(*limits, **options)
        case inspect.DecimalType() | inspect.CustomType():  # a Fraction
            return Exact(**options)
        case inspect.DateTimeType():
            return Moment(**options)
        case inspect.EnumType(cls=choices):
            return fields.Enum(choices, by_value=fields.String(), **options)
        case inspect.LiteralType(values=literals):
            return fields.String(validate=validate.OneOf(literals), **options)
        case inspect.VarTupleType() | inspect.ListType():
            return Items(_field(kind.item_type, nested), validate=_length(kind.min_length, kind.max_length), **options)
        case inspect.TupleType(item_types=items):
            return Items(_field(items[0], nested), validate=validate.Length(equal=len(items)), **options)
        case inspect.DictType():
            keys, values = _field(kind.key_type, nested), _field(kind.value_type, nested)
            return ByKey(keys=keys, values=values, validate=_length(None, kind.max_length), **options)
        case inspect.DataclassType(cls=shape) if "resolver" in options:
            return Resolved(part_schema(shape), *options.pop("resolver"), **options)
        case inspect.DataclassType(cls=shape):
            return fields.Nested(nested(shape), **options)
        case inspect.AnyType():
            return fields.Raw(**options)
    raise TypeError(f"No field for {kind}")


def _length(least: int | None, most: int | None, error: str | None = None) -> list[validate.Validator]:
    return [] if least is most is None else [validate.Length(least, most, error=error)]
