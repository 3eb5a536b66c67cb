"""The inputs for one field of a schema."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from marshmallow import fields, validate

from service.domain.words import spoken
from service.web.forms import Input

MOST_GROUPS = 16

Options = Sequence[tuple[str, str]]

LEFT_OUT: Options = [("", "left out")]  # in place of a field's choices, where it is not asked for


def inputs_for(
    field: fields.Field[Any],
    name: str,
    label: str,
    choices: Options | None,
    options: Mapping[str, Options],
    needed: bool = True,
) -> Iterator[Input]:
    hint, required = plain(field.metadata.get("description", "")), needed and field.required
    is_empty = choices is not None and not choices
    if choices is LEFT_OUT or (is_empty and (isinstance(field, fields.List) or not required)):
        return
    if is_empty:
        yield Input(name, label, "select")
    elif isinstance(field, fields.List) and isinstance(field.inner, fields.Nested):
        yield from _groups(field, field.inner, name, label, options)
    elif isinstance(field, fields.Dict):
        for key, words in choices or ():
            yield Input(f"{name}/{key}", f"{label}: {words}", "number", required=False)
    elif isinstance(field, fields.List):
        typed = (
            ("text", " With spaces between.")
            if isinstance(field.inner, fields.Number)
            else ("textarea", " One a line.")
        )
        kind, more = ("checks", "") if choices else typed
        optional = " (optional)" * (not field.required)
        yield Input(name, label + optional, kind, choices or (), hint=(hint + more).strip(), required=required)
    elif choices := choices or _choices(field):
        yield Input(name, label + " (optional)" * (not field.required), "select", choices, hint=hint, required=required)
    else:
        kind = "number" if isinstance(field, fields.Number) else "text"
        yield Input(name, label + " (optional)" * (not field.required), kind, hint=hint, required=required)


def _groups(
    field: fields.Field[Any], item: fields.Nested, name: str, label: str, options: Mapping[str, Options]
) -> Iterator[Input]:
    """A set of inputs for each item that the list may have. Those left blank are not sent."""
    most = next((limit.max or limit.equal for limit in field.validators if isinstance(limit, validate.Length)), None)
    for key in range(min(most or MOST_GROUPS, MOST_GROUPS)):
        title = f"{label.removesuffix('s')} {key + 1}"
        for part, inner in item.schema.fields.items():
            choices = options.get(f"{name}/{part}")
            yield from inputs_for(
                inner, f"{name}/{key}/{part}", f"{title}: {spoken(part)}", choices, options, needed=False
            )


def _choices(field: fields.Field[Any]) -> Options:
    if isinstance(field, fields.Boolean):
        return [("true", "Yes"), ("false", "No")]
    if isinstance(field, fields.Enum):
        return [(member.value, label_for(member.value)) for member in field.enum]
    listed = (choice for limit in field.validators if isinstance(limit, validate.OneOf) for choice in limit.choices)
    return [(choice, label_for(choice)) for choice in listed]


def label_for(name: str) -> str:
    return spoken(name).capitalize()


def plain(description: str) -> str:
    return spoken(description.replace("`", ""))
