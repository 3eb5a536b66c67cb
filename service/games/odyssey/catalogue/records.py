"""A unit as the catalogue knows it."""

from dataclasses import dataclass, replace

from service.games.odyssey.rules.forces.names import either_name
from service.games.odyssey.rules.units import MECHS


@dataclass(frozen=True, kw_only=True)
class Record:
    """Apart from `name`, its fields are those of a `Unit`."""

    mul_id: int | str
    name: str
    chassis: str
    variant: str
    type: str
    base_pv: int
    size: int | None
    armor: int | None
    structure: int | None
    damage: str | None
    abilities: tuple[str, ...] | None
    rules_level: str | None

    @property
    def id(self) -> str:
        return str(self.mul_id)

    @property
    def names(self) -> list[str]:
        """A Clan 'Mech goes by either of its names, or by both in either order."""
        halves = either_name(self.chassis) if self.type in MECHS else ()
        chassis = [self.chassis, *halves, *([f"{halves[1]} ({halves[0]})"] if halves else [])]
        return [self.name, *(f"{name} {self.variant}" for name in chassis)]

    def is_twin_of(self, other: "Record") -> bool:
        """The same card under another id, as when older and newer responses are both loaded."""
        return replace(self, mul_id=other.mul_id) == other
