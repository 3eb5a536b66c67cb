"""Armies and their formations."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from service.domain.fields import Id, Name, about

MAX_FORMATIONS = 100

Cost = Annotated[int, Meta(ge=1, le=999), about("In points.")]
Stands = Annotated[int, Meta(ge=1, le=999), about("At full strength.")]


class Army(StrEnum):
    LEGION = "legion"
    CONSCRIPTED = "conscripted"
    MARAUDERS = "marauders"
    GRACILE = "gracile"
    SINGULARITY = "singularity"
    MECHA = "mecha"

    @property
    def label(self) -> str:
        return f"the {self.capitalize()}"


@dataclass(frozen=True, kw_only=True)
class Formation:
    id: Id
    name: Name
    cost: Cost
    stands: Stands
    aircraft: bool = False
