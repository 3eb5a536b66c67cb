"""A CAV force's file, which is JSON held to its schema."""

from collections.abc import Mapping

from marshmallow import ValidationError

from service.games.cav.rules import ID
from service.games.cav.rules.force import CavForce
from service.imports import limits
from service.imports.faults import require_size, unreadable
from service.imports.text import decoded, parsed_json, require_few_values
from service.schemas.derived import request_schema
from service.schemas.faults import misfit


def is_cav_force(document: Mapping[str, object]) -> bool:
    return document.get("ruleset") == ID or ("squads" in document and "units" not in document)


def read_cav_force(content: bytes, encoding: str | None = None) -> CavForce:
    require_size(content, limits.FILE_BYTES)
    text = decoded(content, encoding)
    if not text.lstrip().startswith("{"):
        raise unreadable("A CAV force is one JSON object, and this file does not begin with '{'.")
    require_few_values(text)
    try:
        force: CavForce = request_schema(CavForce)().load(parsed_json(text))
    except ValidationError as error:
        raise misfit(error) from None
    return force
