"""The form of an event, made from its schema, for games that have no page of their own for it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from service.domain.event import AnyEvent
from service.domain.roles import Role
from service.http.event_schemas import one_of
from service.schemas.derived import description_of
from service.web.event_forms import EventForm, in_place
from service.web.field_inputs import Options, inputs_for, label_for, plain
from service.web.forms import Input, Values, event_from

_ENVELOPE = ("type", "id", "occurred_at", "reason", "before")
_HINTS = {
    "winner": "",
    "match_cancelled": "It is withdrawn, with its result. Void this in the log to bring it back.",
}

Posted = dict[str, Any]


@dataclass(frozen=True)
class Guide:
    """What a schema cannot tell. Both functions also get the tournament or the match at hand."""

    # By the name of a field, or of a list and its field (`sides/id`): its choices.
    options: Callable[[type[AnyEvent], Any], Mapping[str, Options]]
    complete: Callable[[Posted, Any], Posted]  # adds what the form left out
    # Where the schema's description speaks to programs. By event, by field, or by both, as `company_mustered/platoons`.
    hints: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)  # by field, where its name says too little


def form_for(kind: type[AnyEvent], title: str, guide: Guide) -> EventForm:
    kinds = one_of(kind)
    own = {name: each for name, each in kinds.schemas[kind.kind].fields.items() if name not in _ENVELOPE}
    hints = {**_HINTS, **guide.hints}

    def inputs(subject: Any) -> list[Input]:
        options = guide.options(kind, subject)
        made = (
            each for name in own for each in inputs_for(own[name], name, label_for(name), options.get(name), options)
        )
        named_first = sorted(made, key=lambda each: (each.name != "player", each.name != "name"))
        return [reworded(each) for each in named_first]

    def reworded(made: Input) -> Input:
        name = re.sub(r"/\d+/", "/", made.name)
        hint = hints.get(f"{kind.kind}/{name}", hints.get(name, made.hint))
        return replace(made, label=guide.labels.get(name, made.label), hint=hint)

    def events(values: Values, subject: Any) -> list[Posted]:
        return in_place(guide.complete(event_from(kinds, values, type=kind.kind), subject), values)

    # A preview would carry the choices in its address, and so leave a secret in the browser's history.
    explanation = hints.get(kind.kind, plain(description_of(kind) or ""))
    return EventForm(
        title,
        explanation,
        "It is recorded.",
        inputs,
        previews=not kind.is_secret,
        events=events,
        is_for_players=kind.role is Role.SCORER,
    )
