"""A CAV force's file, which is JSON held to its schema."""

import re

from marshmallow import ValidationError

from service.domain.refusals import Fault, Unreadable
from service.games.cav import rules as cav
from service.games.cav.rules.force import CavForce
from service.imports import limits
from service.imports.faults import require_size, unreadable
from service.imports.text import decoded, parsed_json, require_few_values
from service.schemas.derived import request_schema
from service.schemas.faults import misfit

_NAMES_CAV = re.compile(rf'"ruleset"\s*:\s*"{cav.ID}"')


def names_cav(content: bytes, encoding: str | None = None) -> bool:
    """Decided without parsing, so that a CAV force with a stray comma is still reported as one."""
    try:
        return bool(_NAMES_CAV.search(decoded(content, encoding)))
    except Unreadable:
        return False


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


def turn_away_cav(document: object) -> None:
    """For another game's reader, which would only list every field as unknown."""
    if isinstance(document, dict) and (
        document.get("ruleset") == cav.ID or ("squads" in document and "units" not in document)
    ):
        detail = (
            f"This is a CAV force, not an Odyssey list. Send it to POST /api/v1/rulesets/{cav.ID}/forces/check, "
            f"or run `warledger check-force --ruleset {cav.ID}`."
        )
        raise Unreadable("wrong_ruleset", detail, [Fault("/ruleset", detail)])
