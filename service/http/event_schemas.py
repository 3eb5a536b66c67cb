"""The schema of a batch of events, each of which is one of many."""

from collections.abc import Sequence
from datetime import datetime
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any

from marshmallow import Schema, ValidationError, fields, validate

from service.commands import limits
from service.commands.posting import Batch
from service.commands.setting_up import ChosenId, NewTournament
from service.domain.event import AnyEvent
from service.domain.fields import Id, Malformed, Reason, Seq, Whole, about
from service.domain.ruleset import AnyRuleset
from service.domain.words import listed
from service.events.corrections import with_void
from service.events.entry import Submission
from service.schemas.derived import description_of, make_schema, request_field, request_fields
from service.schemas.fields import Items

EventId = Annotated[Id | None, about("Choose one, and a retry is stored once.")]
OccurredAt = Annotated[datetime | None, about("When it happened by the client's clock. It never changes the order.")]
Before = Annotated[Seq | None, about("A correction: count this just before that action. Takes a judge and a `reason`.")]
ExpectedVersion = Annotated[
    Whole | None,
    about("Refuse the batch unless the match's `version`, or the tournament's last seq, is this."),
]


class OneOfEvents(fields.Raw):
    """Picks the schema by `type`."""

    def __init__(self, kinds: Sequence[type[AnyEvent]]) -> None:
        super().__init__()
        self.kinds = kinds
        self.schemas = {kind.kind: event_schema(kind)() for kind in kinds}

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError("Must be a JSON object with a type.")
        kind = value.get("type")
        if not isinstance(kind, str) or kind not in self.schemas:
            raise ValidationError({"type": [self._no_such(kind)]})
        return self.schemas[kind].load(value)

    def _no_such(self, kind: object) -> str:
        alike = get_close_matches(str(kind)[:100], self.schemas)
        guess = f" Is it {listed(alike, 'or')}?" if alike else ""
        return f"Must be an event that this route takes; /docs lists them under each route.{guess}"


@cache
def event_schema(kind: type[AnyEvent]) -> type[Schema]:
    envelope = {
        "id": request_field(EventId),
        "occurred_at": request_field(OccurredAt),
        "reason": request_field(Reason, required=True) if kind.needs_reason else request_field(Reason | None),
    }
    if kind.is_action:
        envelope["before"] = request_field(Before)

    def build(**data: Any) -> Submission:
        del data["type"]
        notes = {name: data.pop(name, None) for name in envelope}
        if notes.get("before") and not notes["reason"]:
            raise Malformed("reason", "An inserted action is a correction. Say why it was missed.")
        return Submission(kind(**data), **notes)

    tag = fields.String(required=True, validate=validate.OneOf([kind.kind]))
    return make_schema(kind.__name__, description_of(kind), {"type": tag, **request_fields(kind), **envelope}, build)


def example_of(kind: type[AnyEvent]) -> dict[str, Any]:
    reason = {"reason": "Agreed by both players at the judge's table"} if kind.needs_reason else {}
    return {"type": kind.kind, **kind.example, **reason}


def batch_schema(name: str, kinds: Sequence[type[AnyEvent]]) -> type[Schema]:
    events = Items(OneOfEvents(with_void(kinds)), required=True, validate=validate.Length(1, limits.BATCH_EVENTS))
    declared = {"events": events, "expected_version": request_field(ExpectedVersion)}
    return make_schema(name, "All of the events are stored, or none.", declared, Batch)


def batch_examples(kinds: Sequence[type[AnyEvent]]) -> dict[str, Any]:
    return {kind.kind: {"value": {"events": [example_of(kind)]}} for kind in with_void(kinds)}


@cache
def creation_schema(ruleset: AnyRuleset) -> type[Schema]:
    def build(**data: Any) -> NewTournament:
        return NewTournament(data.pop("id", None), ruleset, ruleset.creation(**data))

    declared = {"id": request_field(ChosenId), **request_fields(ruleset.creation)}
    return make_schema(ruleset.creation.__name__, description_of(ruleset.creation), declared, build)


@cache
def one_of(*kinds: type[AnyEvent]) -> OneOfEvents:
    """For a page's form or button, which is for these events or a void."""
    return OneOfEvents(with_void(kinds))
