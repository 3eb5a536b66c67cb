"""Who acts, and with how much authority."""

from dataclasses import dataclass
from enum import StrEnum

from service.rules.fields import Id, Name


class Role(StrEnum):
    """In rising order: each role may do all that the ones before it may."""

    SCORER = "scorer"
    JUDGE = "judge"
    ORGANISER = "organiser"
    ADMIN = "admin"

    def covers(self, needed: "Role") -> bool:
        return _AUTHORITY[self] >= _AUTHORITY[needed]


_AUTHORITY = {role: level for level, role in enumerate(Role)}


@dataclass(frozen=True, slots=True)
class Actor:
    """The token behind an entry."""

    id: Id
    name: Name
    role: Role
