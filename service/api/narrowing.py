"""What lets a generated client tell one shape from another. It depends on which games the service has."""

from collections import defaultdict
from typing import Any

from flask_smorest import Api

from service.api.routes.events import EntryEnvelope
from service.domain.event import AnyEvent
from service.domain.ruleset import Rulesets
from service.events.corrections import with_void
from service.schemas.derived import answer_schema, stored_schema

JsonSchema = dict[str, Any]


def narrow(api: Api, rulesets: Rulesets) -> None:
    """Once every route is in the document."""
    schemas = api.spec.components.schemas
    for ruleset in rulesets:
        views: list[type] = [ruleset.views.tournament, ruleset.views.match, ruleset.views.standings]
        for view in views:
            properties = schemas[answer_schema(view).__name__]["properties"]
            properties["ruleset"].setdefault("enum", []).append(ruleset.id)
    schemas["Action"]["properties"]["example"] |= schemas["MatchBatch"]["properties"]["events"]["items"]
    schemas["Entries"]["properties"]["events"]["items"] = _typed_entries(api, rulesets)


def one_by_type(references: dict[str, str]) -> JsonSchema:
    return {
        "oneOf": [{"$ref": reference} for reference in references.values()],
        "discriminator": {"propertyName": "type", "mapping": references},
    }


def _typed_entries(api: Api, rulesets: Rulesets) -> JsonSchema:
    """Each of them is also an `Entry`, whose payload may be anything."""
    components, converter = api.spec.components, api.ma_plugin.converter
    envelope, references = converter.resolve_nested_schema(answer_schema(EntryEnvelope)), {}
    for kind, events in _stored_events(rulesets).items():
        payloads = [converter.resolve_nested_schema(stored_schema(event)) for event in events]
        properties = {
            "type": {"type": "string", "enum": [kind]},
            "payload": {"anyOf": payloads} if payloads[1:] else payloads[0],
        }
        name = f"{kind.title().replace('_', '')}Entry"
        own = {"type": "object", "properties": properties, "required": list(properties)}
        components.schema(name, {"allOf": [envelope, own]})
        references[kind] = f"#/components/schemas/{name}"
    components.schema("TypedEntry", one_by_type(references))
    return {"$ref": "#/components/schemas/TypedEntry"}


def _stored_events(rulesets: Rulesets) -> dict[str, list[type[AnyEvent]]]:
    """By `type`. Each game has a `tournament_created` of its own."""
    by_kind: dict[str, list[type[AnyEvent]]] = defaultdict(list)
    for game in rulesets:
        for event in with_void([*game.all_tournament_events, *game.match_events, *game.follow_up_events]):
            if event not in by_kind[event.kind]:
                by_kind[event.kind].append(event)
    return by_kind
