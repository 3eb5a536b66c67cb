"""The shapes of what routes take and answer. Some depend on which games the service has."""

from collections.abc import Callable
from dataclasses import dataclass, make_dataclass
from types import GenericAlias
from typing import Any

from marshmallow import Schema, ValidationError
from msgspec import Meta

from service.domain.ruleset import Rulesets
from service.domain.words import listed
from service.http.event_schemas import creation_schema
from service.schemas.derived import Derive

JSON = "application/json"


@dataclass(frozen=True)
class FromRulesets:
    """Stands for a route's body, answer or examples until the route is mounted."""

    make: Callable[[Rulesets], Any]


def made(shape: Any, rulesets: Rulesets) -> Any:
    return shape.make(rulesets) if isinstance(shape, FromRulesets) else shape


def views_of(rulesets: Rulesets, view: str) -> tuple[type, ...]:
    """`view` is a field of `Views`."""
    return tuple(dict.fromkeys(getattr(ruleset.views, view) for ruleset in rulesets))


def each_rulesets(view: str) -> FromRulesets:
    return FromRulesets(lambda rulesets: views_of(rulesets, view))


def any_rulesets(view: str, *, or_null: bool = False) -> Meta:
    """The same, to annotate a field of an answer."""
    return Meta(extra={"view": view, "allow_none": or_null})


class CreationSchemas:
    """Picks the schema by `ruleset`."""

    def __init__(self, rulesets: Rulesets) -> None:
        self.schemas = {ruleset.id: creation_schema(ruleset) for ruleset in rulesets}
        self._default = rulesets.default.id

    def load(self, data: object) -> object:
        name = data.get("ruleset", self._default) if isinstance(data, dict) else self._default
        if not isinstance(name, str) or name not in self.schemas:
            raise ValidationError({"ruleset": [f"Must be one that keeps a log: {listed(self.schemas, 'or')}."]})
        return self.schemas[name]().load(data)  # type: ignore[arg-type]


def creation_examples(rulesets: Rulesets) -> dict[str, object]:
    return {ruleset.id: {"value": dict(ruleset.creation.example)} for ruleset in rulesets}


@dataclass(frozen=True)
class Upload:
    """A body that the view reads as bytes, whatever its content type. `as_json` documents its form in JSON."""

    as_json: type | None = None


Body = type | Upload | CreationSchemas | None
Answer = type | tuple[type, ...] | str | None


def list_of(name: str, member: str, item: object) -> type:
    """The shape of an answer whose one member is a list. `name` is its schema's."""
    return make_dataclass(name, [(member, GenericAlias(list, item))])


def schema_of(shape: type, derive: Derive) -> type[Schema]:
    return shape if issubclass(shape, Schema) else derive(shape)
