"""What every route and every page is given."""

from dataclasses import dataclass
from enum import Enum

from flask import current_app

from service.commands.access import Caller
from service.commands.service import Service
from service.domain.refusals import NotFound
from service.domain.roles import Role
from service.domain.ruleset import AnyRuleset
from service.presenters.presenter import Presenter
from service.projections.state import TournamentState


class Open(Enum):
    ANYONE = "anyone"  # unless the tournament is private, which `Service.reading` sees to


ANYONE = Open.ANYONE


@dataclass(frozen=True)
class OrPlayer:
    """A role, or else a player's own token. The view must see that a player reaches only what is theirs."""

    role: Role


Access = Role | OrPlayer | Open


def is_admitted(access: Access, caller: Caller, tournament: str | None) -> bool:
    if isinstance(access, OrPlayer):
        return caller.holds(access.role, tournament) or caller.holds(Role.PLAYER, tournament)
    return isinstance(access, Open) or caller.holds(access, tournament)


def require_admitted(access: Access, caller: Caller, tournament: str | None, doing: str = "This") -> None:
    if not (isinstance(access, Open) or is_admitted(access, caller, tournament)):
        caller.require(access.role if isinstance(access, OrPlayer) else access, tournament, doing)


@dataclass(frozen=True)
class Call:
    service: Service
    caller: Caller

    def require_ruleset(self, tournament: str | None, ruleset: AnyRuleset | None) -> None:
        if (
            tournament
            and ruleset
            and (found := self.service.look_up_head(self.caller, tournament).ruleset) is not ruleset
        ):
            raise NotFound(
                "wrong_ruleset", f"This address is for {ruleset.name}, and '{tournament}' is for {found.name}."
            )


def current_service() -> Service:
    service: Service = current_app.extensions["warledger"]
    return service


def presenter_of(state: TournamentState) -> Presenter:
    presenter: Presenter = current_app.extensions["presenters"][state.ruleset.id]
    return presenter
