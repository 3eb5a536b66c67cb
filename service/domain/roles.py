"""Who acts, and with how much authority."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from service.domain.fields import MAY_BE_ABSENT, Id, Name, about

SLIP_CODE_PREFIX = "slip-"  # of a token's id, so that the log itself shows which entries came from a slip's code


class Role(StrEnum):
    """The first four are the staff, in rising order: each may do all that the ones before it may. The others each have
    a short list of permissions. All but an invitation may read a private tournament, which is all that a reader may."""

    SCORER = "scorer"
    JUDGE = "judge"
    ORGANISER = "organiser"
    ADMIN = "admin"
    PLAYER = "player"
    INVITATION = "invitation"
    READER = "reader"

    def covers(self, needed: "Role") -> bool:
        return needed in _COVERED[self]


STAFF = (Role.SCORER, Role.JUDGE, Role.ORGANISER, Role.ADMIN)
_COVERED = {
    **{role: {Role.READER, *STAFF[: level + 1]} for level, role in enumerate(STAFF)},
    Role.PLAYER: {Role.READER, Role.PLAYER},
    Role.INVITATION: {Role.INVITATION},
    Role.READER: {Role.READER},
}


@dataclass(frozen=True, slots=True)
class Actor:
    """The token behind an entry."""

    id: Id
    name: Name
    role: Role
    player: Annotated[Id | None, about("Whose own token it is, for the role `player`."), MAY_BE_ABSENT] = None

    @property
    def is_slip_code(self) -> bool:
        """Whether it is the QR code on a slip, which both players at a table can scan."""
        return self.id.startswith(SLIP_CODE_PREFIX)
