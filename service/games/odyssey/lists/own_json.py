"""Warledger's own JSON, which is held to its schema."""

from dataclasses import dataclass
from typing import Annotated

from marshmallow import ValidationError
from msgspec import Meta

from service.domain.fields import Malformed, Name
from service.games.odyssey.lists.draft import Draft
from service.games.odyssey.rules.units import Unit
from service.imports import limits
from service.imports.faults import Place
from service.schemas.derived import request_schema
from service.schemas.faults import misfit


@dataclass(frozen=True, kw_only=True)
class NewForce:
    faction: Name | None = None
    era: Name | None = None
    units: Annotated[tuple[Unit, ...], Meta(min_length=1, max_length=limits.UNITS)]

    def __post_init__(self) -> None:
        ids = [unit.id for unit in self.units if unit.id]
        if repeated := next((unit for unit in ids if ids.count(unit) > 1), None):
            raise Malformed("units", f"Two units have the id '{repeated}'. Give each its own.")


def read_own_json(document: object) -> Draft:
    try:
        return draft_of(request_schema(NewForce)().load(document))  # type: ignore[arg-type]
    except ValidationError as error:
        raise misfit(error) from None


def draft_of(force: NewForce) -> Draft:
    draft = Draft(faction=force.faction, era=force.era)
    for index, unit in enumerate(force.units):
        line = draft.new_line(Place(f"Unit {index + 1}", f"/units/{index}"))
        line.stated = {name: value for name, value in vars(unit).items() if value is not None}
    return draft
