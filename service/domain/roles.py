"""Who acts, and with how much authority."""

from dataclasses import dataclass
from enum import StrEnum

from service.domain.fields import Id, Name

SLIP_CODE_PREFIX = "slip-"  # of a token's id, so that the log itself shows which entries came from a slip's code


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

    @property
    def is_slip_code(self) -> bool:
        """Whether it is the QR code on a slip, which both players at a table can scan."""
        return self.id.startswith(SLIP_CODE_PREFIX)
