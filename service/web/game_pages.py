"""What a ruleset gives to have pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.domain.ruleset import Kinds
from service.projections.state import TournamentState
from service.web.event_forms import EventForm
from service.web.forms import Input


@dataclass(frozen=True)
class GamePages:
    folder: str  # of its `macros.html` and `players.html`. One that is missing there is the series'
    front: Callable[[Call, TournamentState], ResponseReturnValue]
    player: Callable[[Call, TournamentState, str], ResponseReturnValue]
    console: Callable[[Call, TournamentState], ResponseReturnValue]
    tournament_forms: Mapping[str, EventForm]
    match_forms: Mapping[str, EventForm]
    creation_inputs: Sequence[Input]  # besides the name
    scorers_page: Callable[[str | None], str]  # the endpoint that a token opens, given the match that it is for
    offered_in: Callable[[Any], Kinds] = lambda _: ()  # the events whose forms suit a match now
    notices: Mapping[str, str] = field(default_factory=dict)  # what its pages say after a redirect, by `done`

    @property
    def every_notice(self) -> dict[str, str]:
        return {name: event_form.done for name, event_form in {**self.tournament_forms, **self.match_forms}.items()} | {
            **self.notices
        }

    def template(self, name: str) -> list[str]:
        return [f"{self.folder}/{name}.html", f"series/{name}.html"]
