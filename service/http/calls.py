"""What every route and every page is given."""

from dataclasses import dataclass
from enum import Enum

from flask import current_app

from service.commands.access import Caller
from service.commands.service import Service
from service.domain.refusals import NotFound
from service.domain.ruleset import AnyRuleset
from service.presenters.presenter import Presenter
from service.projections.state import TournamentState


class Open(Enum):
    ANYONE = "anyone"  # unless the tournament is private, which `Service.reading` sees to


ANYONE = Open.ANYONE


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
