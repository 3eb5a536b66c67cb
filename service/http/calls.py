"""What every route and every page is given."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from flask import current_app

from service.commands.access import Caller
from service.commands.service import Service
from service.domain.refusals import NotFound, NotSignedIn
from service.domain.roles import Role
from service.domain.ruleset import M, NamedRuleset, R, Ruleset, S, T, V
from service.presenters.presenter import Presenter
from service.projections.state import TournamentState


class Open(Enum):
    ANYONE = "anyone"  # unless the tournament is private, which `Service.reading` sees to
    ANY_TOKEN = "any_token"


ANYONE = Open.ANYONE


@dataclass(frozen=True)
class OrPlayer:
    """A role, or else a player's own token. The view must see that a player reaches only what is theirs."""

    role: Role


Access = Role | OrPlayer | Open


def is_admitted(access: Access, caller: Caller, tournament: str | None) -> bool:
    if isinstance(access, OrPlayer):
        return caller.holds(access.role, tournament) or caller.holds(Role.PLAYER, tournament)
    if isinstance(access, Open):
        return access is ANYONE or caller.actor is not None
    return caller.holds(access, tournament)


def require_admitted(access: Access, caller: Caller, tournament: str | None, doing: str = "This") -> None:
    if is_admitted(access, caller, tournament):
        return
    if isinstance(access, Open):
        raise NotSignedIn("token_needed", f"{doing} takes a token. Send it as 'Authorization: Bearer TOKEN'.")
    caller.require(access.role if isinstance(access, OrPlayer) else access, tournament, doing)


class Call(NamedTuple):
    """These are the first three arguments of a tournament's commands, so a view passes them on as `*call`."""

    service: Service
    caller: Caller
    tournament: str = ""  # the one in the address, if there is one

    def reading(self, as_of: int | None = None) -> AbstractContextManager[TournamentState]:
        return self.service.reading(self.caller, self.tournament, as_of)

    @contextmanager
    def reading_as(self, ruleset: Ruleset[T, M, R, S, V]) -> Iterator[TournamentState[T, M, R, S, V]]:
        with self.reading() as state:
            yield state.of(ruleset)

    def state(self) -> TournamentState:
        """For the tournament's own entries and state. Its matches and results are at hand only while `reading`."""
        with self.reading() as state:
            return state.closed()

    def holds(self, role: Role) -> bool:
        return self.caller.holds(role, self.tournament)

    @property
    def player(self) -> str:
        """In a view that only a player's own token opens."""
        player = self.caller.player_in(self.caller.tournament)
        assert player
        return player

    def require_ruleset(self, ruleset: NamedRuleset | None) -> None:
        if not (ruleset and self.tournament):
            return
        if (found := self.service.look_up_head(self.caller, self.tournament).ruleset) is not ruleset:
            raise NotFound(
                "wrong_ruleset", f"This address is for {ruleset.name}, and '{self.tournament}' is for {found.name}."
            )


def current_service() -> Service:
    service: Service = current_app.extensions["warledger"]
    return service


def presenter_of(state: TournamentState) -> Presenter:
    presenter: Presenter = current_app.extensions["presenters"][state.ruleset.id]
    return presenter
