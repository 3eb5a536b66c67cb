"""What a ruleset gives to have pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.domain.ruleset import Kinds
from service.projections.state import Ledger
from service.web.event_forms import Act
from service.web.forms import Input


@dataclass(frozen=True)
class Look:
    folder: str  # of its `macros.html` and `players.html`. One that is missing there is the series'
    front: Callable[[Call, Ledger], ResponseReturnValue]
    player: Callable[[Call, Ledger, str], ResponseReturnValue]
    console: Callable[[Call, Ledger], ResponseReturnValue]
    tournament_acts: Mapping[str, Act]
    match_acts: Mapping[str, Act]
    founding_inputs: Sequence[Input]  # besides the name
    scorers_page: Callable[[str | None], str]  # the endpoint that a token opens, given the match that it is for
    offered_in: Callable[[Any], Kinds] = lambda _: ()  # the events whose forms suit a match now
    notices: Mapping[str, str] = field(default_factory=dict)  # what its pages say after a redirect, by `done`

    @property
    def every_notice(self) -> dict[str, str]:
        return {name: act.done for name, act in {**self.tournament_acts, **self.match_acts}.items()} | {**self.notices}

    def template(self, name: str) -> list[str]:
        return [f"{self.folder}/{name}.html", f"series/{name}.html"]
