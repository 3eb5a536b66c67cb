"""The form of an event, made from its schema, for a game that has no pages of its own."""

from collections.abc import Callable, Mapping

from service.domain.event import AnyEvent
from service.domain.roles import Role
from service.http.event_schemas import one_of
from service.schemas.derived import description_of
from service.web.event_forms import C, EventForm
from service.web.field_inputs import Options, inputs_for, label_for, plain
from service.web.forms import Input
from service.web.series_forms import Complete, OwnForm, as_posted

_ENVELOPE = ("type", "id", "occurred_at", "reason", "before")


def form_for(
    kind: type[AnyEvent], options_in: Callable[[C], Mapping[str, Options]], complete: Complete[C] = as_posted
) -> EventForm[C]:
    """`options_in` gives a form's choices, by the name of a field or of a list and its field, as `sides/id`."""
    own = {name: each for name, each in one_of(kind).schemas[kind.kind].fields.items() if name not in _ENVELOPE}

    def inputs(context: C) -> list[Input]:
        options = options_in(context)
        return [
            each for name in own for each in inputs_for(own[name], name, label_for(name), options.get(name), options)
        ]

    explanation = plain(description_of(kind) or "")
    return OwnForm(
        label_for(kind.kind), explanation, inputs=inputs, complete=complete, is_for_players=kind.role is Role.SCORER
    )
