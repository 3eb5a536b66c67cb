"""Forms are loaded by the API's own schemas. An input's name is the JSON Pointer of its field: `scores/ada/mov`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any, cast

import msgspec
from flask import g, request
from marshmallow import Schema, ValidationError, fields
from werkzeug.datastructures import MultiDict
from werkzeug.local import LocalProxy

from service.domain.event import AnyEvent, Payload
from service.domain.occasion import zone_called, zone_meant
from service.domain.refusals import Invalid, NotAllowed, NotFound, NotSignedIn, Refusal
from service.domain.words import unaccented
from service.events.encoding import from_json, to_json
from service.http.event_schemas import OneOfEvents, one_of
from service.schemas.derived import NOT_WHOLE
from service.schemas.faults import misfit

Values = MultiDict[str, str]

# What is wrong with this request's form, by input name; "" for the form as a whole. `render` shows them.
errors = cast(dict[str, str], LocalProxy(lambda: g.setdefault("errors", {})))

SHOWN = "shown/"  # leads the name of a hidden input that holds what another first showed
NOBODY = "-"  # the option that stands for null. No id starts so
_PLAINER = {
    "Missing data for required field.": "Fill this in.",
    NOT_WHOLE: "Must be a whole number.",
}


@dataclass(frozen=True)
class Input:
    name: str
    label: str
    # Or number, decimal, select, checks, textarea, file, password, datetime-local, hidden; heading, above the next
    # inputs; numbers, several in one box; or document, a text that is typed or uploaded.
    kind: str = "text"
    options: Sequence[tuple[object, str]] = ()
    value: Any = ""
    hint: str = ""
    required: bool = True
    differs_from: str = ""  # another select, whose choice this one does not offer
    is_short: bool = False  # two stand side by side

    @property
    def lacks_options(self) -> bool:
        return self.kind == "select" and self.required and not self.options


def by_name(names: Mapping[str, str], players: Iterable[str]) -> list[tuple[str, str]]:
    """Players as the options of a list."""
    return sorted(((player, names[player]) for player in players), key=lambda option: unaccented(option[1]))


def posted() -> bool:
    return request.method == "POST"


def load(schema: type[Schema], values: Values, **fixed: object) -> Any:
    instance = schema()
    return instance.load(members(instance, values) | fixed)


def payload_of(kind: type[AnyEvent], values: Values, **fixed: object) -> Payload:
    return event_from(one_of(kind), values, type=kind.kind, **fixed)


def event_from(kinds: OneOfEvents, values: Values, **fixed: object) -> Payload:
    """A button's `with` carries the fields that it decides, as JSON; the other inputs add theirs."""
    chosen = _json(values.get("with", "{}"))
    event = (chosen if isinstance(chosen, dict) else {}) | fixed
    schema = kinds.schemas.get(str(event.get("type")))
    if schema is None:
        return event
    typed = members(schema, values)
    nulls = {name: None for name, field in schema.fields.items() if field.allow_none and typed.get(name) == NOBODY}
    return typed | nulls | event


def as_typed(event: object) -> Values:
    """An event as a form would send it, to fill in the form of its replacement."""
    return MultiDict(_typed("", from_json(to_json(event))))


def _typed(name: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _typed(f"{name}/{key}".removeprefix("/"), member)
    elif isinstance(value, list):
        yield from ((name, as_text(item)) for item in value)
    elif value is not None:
        yield name, as_text(value)


def as_text(value: object) -> str:
    return str(value) if isinstance(value, str) else to_json(value).decode()


@contextmanager
def collecting(refusals_at: str | Mapping[str, str] = "") -> Iterator[None]:
    """Notes what the person can mend. `refusals_at` is the input to show a refusal beside, or one for each code."""
    try:
        yield
    except (ValidationError, Invalid) as error:
        for fault in (error if isinstance(error, Invalid) else misfit(error)).faults:
            errors[re.sub(r"/\d+$", "", fault.pointer).removeprefix("/")] = _PLAINER.get(fault.detail, fault.detail)
    except (NotSignedIn, NotAllowed, NotFound):
        raise
    except Refusal as refusal:
        errors[refusals_at if isinstance(refusals_at, str) else refusals_at.get(refusal.code, "")] = refusal.detail


def members(schema: Schema, values: Values, prefix: str = "") -> dict[str, Any]:
    keys = {field.data_key or name: field for name, field in schema.fields.items()}
    typed = {key: _value(field, values, prefix + key) for key, field in keys.items()}
    return {key: value for key, value in typed.items() if value is not None}


def _value(field: fields.Field[Any], values: Values, name: str) -> Any:
    """None where nothing was typed. What cannot be converted is left as text, for the schema to refuse."""
    if isinstance(field, fields.Nested):
        return members(field.schema, values, f"{name}/") or ({} if field.required else None)
    parts = dict.fromkeys(key[len(name) + 1 :].partition("/")[0] for key in values if key.startswith(f"{name}/"))
    if isinstance(field, fields.Dict) and field.value_field:
        by_key = {key: _value(field.value_field, values, f"{name}/{key}") for key in parts}
        if isinstance(field.value_field, fields.Nested):  # so that the schema names each figure that is missing
            return {key: value or {} for key, value in by_key.items()}
        return {key: value for key, value in by_key.items() if value is not None} or None
    typed = [text.strip() for text in values.getlist(name) if text.strip()]
    if isinstance(field, fields.List):
        items = [_scalar(field.inner, item) for text in typed for item in _items(field.inner, text) if item]
        groups = (_value(field.inner, values, f"{name}/{key}") for key in parts)
        items += [group for group in groups if isinstance(group, dict) and any(group.values())]  # not those left blank
        return items or ([] if field.required else None)
    if typed and isinstance(field, fields.DateTime):
        return _moment(typed[0], zone_meant(values.get(re.sub(r"[^/]+$", "time_zone", name), "")))
    if typed and name.rpartition("/")[2] == "time_zone":
        return zone_meant(typed[0])
    return _scalar(field, typed[0]) if typed else None


def _moment(text: str, zone: str) -> str:
    """In the time zone that is typed beside it, or else as on the clock of the organiser's laptop."""
    try:
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or zone_called(zone)).astimezone().isoformat()
    except (ValueError, OverflowError, OSError):
        return text


def _items(field: fields.Field[Any], text: str) -> list[str]:
    if isinstance(field, fields.Nested):  # one object, as JSON
        return [text]
    return re.split(r"[\s,]+" if isinstance(field, fields.Number) else r"\s*[\n,]\s*", text)


def _scalar(field: fields.Field[Any], text: str) -> Any:
    if isinstance(field, fields.Nested | fields.Boolean):
        return _json(text)
    if isinstance(field, fields.Number):
        in_thousands = isinstance(field, fields.Integer) and re.fullmatch(r"-?\d{1,3}(,\d{3})+", text)
        digits = text.replace(",", "" if in_thousands else ".").replace("½", ".5").replace(" ", "")
        if re.fullmatch(r"-?\d{1,15}", digits):
            return int(digits)
        return float(digits) if re.fullmatch(r"-?\d{0,15}\.\d{1,15}", digits) else text
    return text


def _json(text: str) -> Any:
    try:
        return from_json(text)
    except msgspec.DecodeError:
        return text
