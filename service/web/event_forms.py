"""The form of an event, made from its schema, for games that have no page of their own for it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from dataclasses import fields as fields_of
from hashlib import sha256
from typing import Any

from marshmallow import fields, validate

from service.api.event_schemas import OneOfEvents
from service.rules.event import Event
from service.rules.words import spoken
from service.schemas.derived import description_of
from service.web.acts import Act, in_place
from service.web.forms import NOBODY, Input, Values, event_from

MOST_GROUPS = 16
_ENVELOPE = ("type", "id", "occurred_at", "reason", "before")

Options = Sequence[tuple[str, str]]
Posted = dict[str, Any]

# In place of a field's choices:
HIDDEN: Options = [("", "hidden")]  # it is carried over from the entry being replaced
LEFT_OUT: Options = [("", "left out")]  # it does not apply, or the guide fills it in


@dataclass(frozen=True)
class Guide:
    """What a schema cannot tell. Both functions also get the tournament or the match at hand."""

    # By the name of a field, or of a list and its field (`sides/id`): its choices.
    options: Callable[[type[Event[Any]], Any], Mapping[str, Options]]
    complete: Callable[[Posted, Any], Posted]  # adds what the form left out
    hints: Mapping[str, str] = field(default_factory=dict)  # by input or event, where the schema speaks to programs
    labels: Mapping[str, str] = field(default_factory=dict)  # and where the field's name says too little


def act_for(kind: type[Event[Any]], title: str, kinds: OneOfEvents, guide: Guide) -> Act:
    own = {name: each for name, each in kinds.schemas[kind.kind].fields.items() if name not in _ENVELOPE}

    def inputs(subject: Any) -> list[Input]:
        options = guide.options(kind, subject)
        made = (each for name in own for each in _inputs(own[name], name, _label(name), options.get(name), options))
        named_first = sorted(made, key=lambda each: (each.name != "player", each.name != "name"))
        return [
            replace(each, label=guide.labels.get(each.name, each.label), hint=guide.hints.get(each.name, each.hint))
            for each in named_first
        ]

    def events(values: Values, subject: Any) -> list[Posted]:
        posted = {
            name: None if value == NOBODY else value
            for name, value in event_from(kinds, values, type=kind.kind).items()
        }
        return in_place(guide.complete(posted, subject), values)

    # A preview would carry the choices in its address, and so leave a secret in the browser's history.
    explanation = guide.hints.get(kind.kind, _plain(description_of(kind) or ""))
    return Act(title, explanation, "It is recorded.", inputs, previews=not kind.is_secret, events=events)


def as_typed(event: Any) -> dict[str, str]:
    """An event's plain fields, to fill in the form of its replacement."""
    members = {each.name: getattr(event, each.name) for each in fields_of(event) if each.compare}
    return {name: text for name, value in members.items() if (text := _typed(value))}


def _typed(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(filter(None, map(_typed, value)))
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int) else ""


def id_for(name: str) -> str:
    """The id of something that was entered by its name. It is readable where the name allows it."""
    plain = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:48]
    return (
        plain
        if name.isascii() and plain not in ("", "import")
        else f"f{sha256(name.encode(errors='replace')).hexdigest()[:8]}"
    )


def _inputs(
    field: fields.Field[Any],
    name: str,
    label: str,
    choices: Options | None,
    options: Mapping[str, Options],
    needed: bool = True,
) -> Iterator[Input]:
    hint, required = _plain(field.metadata.get("description", "")), needed and field.required
    is_empty = choices is not None and not choices
    if choices is LEFT_OUT or (is_empty and (isinstance(field, fields.List) or not required)):
        return
    if is_empty:
        yield Input(name, label, "select")
    elif choices is HIDDEN:
        yield Input(name, label, "hidden")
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
        yield Input(name, label, kind, choices or (), hint=(hint + more).strip(), required=required)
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
    titles = options.get(name) or [
        (str(at), f"{label.removesuffix('s')} {at + 1}") for at in range(min(most or MOST_GROUPS, MOST_GROUPS))
    ]
    for key, title in titles:
        for part, inner in item.schema.fields.items():
            choices = options.get(f"{name}/{part}")
            yield from _inputs(
                inner, f"{name}/{key}/{part}", f"{title}: {spoken(part)}", choices, options, needed=False
            )


def _choices(field: fields.Field[Any]) -> Options:
    if isinstance(field, fields.Boolean):
        return [("true", "Yes"), ("false", "No")]
    if isinstance(field, fields.Enum):
        return [(member.value, _label(member.value)) for member in field.enum]
    listed = (choice for limit in field.validators if isinstance(limit, validate.OneOf) for choice in limit.choices)
    return [(choice, _label(choice)) for choice in listed]


def _label(name: str) -> str:
    return spoken(name).capitalize()


def _plain(description: str) -> str:
    return spoken(description.replace("`", ""))
