"""Bodies and answers that have a shape for each ruleset."""

from typing import Any

from marshmallow import Schema, ValidationError
from msgspec import Meta

from service.commands.setting_up import ChosenId, NewTournament
from service.domain.registry import DEFAULT_RULESET, RULESETS
from service.domain.ruleset import AnyRuleset
from service.domain.words import listed
from service.schemas.derived import description_of, make_schema, request_field, request_fields


def each_rulesets(view: str) -> tuple[type[Any], ...]:
    """`view` is a field of `Views`."""
    return tuple(dict.fromkeys(getattr(ruleset.views, view) for ruleset in RULESETS.values()))


def any_rulesets(view: str, *, or_null: bool = False) -> Meta:
    """The same, to annotate a field of an answer."""
    return Meta(extra={"alternatives": each_rulesets(view), "allow_none": or_null})


def creation_schema(ruleset: AnyRuleset) -> type[Schema]:
    def build(**data: Any) -> NewTournament:
        return NewTournament(data.pop("id", None), ruleset.creation(**data))

    declared = {"id": request_field(ChosenId), **request_fields(ruleset.creation)}
    return make_schema(ruleset.creation.__name__, description_of(ruleset.creation), declared, build)


class CreationSchemas:
    """Picks the schema by `ruleset`."""

    def __init__(self) -> None:
        self.schemas = {name: creation_schema(ruleset) for name, ruleset in RULESETS.items()}
        self.examples = {name: {"value": dict(ruleset.creation.example)} for name, ruleset in RULESETS.items()}

    def load(self, data: Any) -> Any:
        name = data.get("ruleset", DEFAULT_RULESET.id) if isinstance(data, dict) else DEFAULT_RULESET.id
        if not isinstance(name, str) or name not in self.schemas:
            raise ValidationError({"ruleset": [f"Must be one that keeps a log: {listed(self.schemas, 'or')}."]})
        return self.schemas[name]().load(data)


CREATION_SCHEMAS = CreationSchemas()
