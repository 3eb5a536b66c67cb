"""Who is asking, and what that entitles them to."""

from dataclasses import dataclass, field

from service.domain.refusals import NotAllowed, NotSignedIn
from service.domain.roles import Actor, Role

_TAKES = {
    Role.ADMIN: "the admin token",
    Role.PLAYER: "a player's own token for this tournament",
    Role.INVITATION: "an invitation to this tournament",
    Role.READER: "a token for this tournament, other than an invitation",
}


@dataclass(frozen=True)
class Caller:
    """The holder of a token, or with no `actor` a member of the public."""

    actor: Actor | None = None
    tournament: str | None = None  # the admin's token is for all of them
    match: str | None = None  # a scorer's token may be for one
    token_hash: str | None = field(default=None, repr=False, compare=False)  # of one that can be revoked
    undoes_any_turn: bool = False  # on a scoring page: see `undo`

    def holds(self, role: Role, tournament: str | None) -> bool:
        return self.actor is not None and self.tournament in (None, tournament) and self.actor.role.covers(role)

    def player_in(self, tournament: str | None) -> str | None:
        """Whose own token this is."""
        return self.actor.player if self.actor and self.tournament == tournament else None

    def require(self, role: Role, tournament: str | None, doing: str = "This") -> Actor:
        if self.actor and self.holds(role, tournament):
            return self.actor
        needed = _TAKES.get(role, f"a token for this tournament, of {role} or above")
        if self.actor is None:
            raise NotSignedIn("token_needed", f"{doing} takes {needed}. Send it as 'Authorization: Bearer TOKEN'.")
        elsewhere = tournament is not None and self.tournament not in (None, tournament)
        yours = "belongs to another tournament" if elsewhere else f"has the role {self.actor.role}"
        raise NotAllowed("role_needed", f"{doing} takes {needed}, and yours {yours}.")

    def require_match(self, match: str | None) -> None:
        if self.match not in (None, match):
            raise NotAllowed(
                "other_match",
                "This sign-in is for another match. Scan the code on this match's slip, or ask the organiser.",
            )


PUBLIC = Caller()
ADMIN = Caller(Actor("admin", "Admin", Role.ADMIN))
