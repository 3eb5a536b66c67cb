"""The inputs of a result, as a player reports it and a judge enters or rules it."""

from collections.abc import Mapping
from typing import TypeVar

from service.domain.event import Payload
from service.domain.words import figure
from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.match.slip_scores import SlipScore, boxes_of
from service.games.odyssey.rules.match.state import Table
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.http.event_schemas import one_of
from service.web.forms import Input, Values, event_from

V = TypeVar("V")

MATCH_EVENTS = one_of(*ODYSSEY.match_events)
DRAW = "="  # in place of a winner. No id starts so
REFUSALS_AT = {"slip_impossible": "winner", "draw_not_level": "winner"}


def result_inputs(table: Table, known: Result | None, *nobody: tuple[str, str], hint: str = "") -> list[Input]:
    winners = [*table.names.items(), *[(DRAW, "Nobody: a draw")] * table.draws, *nobody]
    inputs = [Input("winner", "Winner", "select", winners, known and (DRAW if known.draw else known.winner), hint)]
    only_mov = table.scenario.by_slips and known and not known.is_won_or_drawn  # which is all that its log gives
    for player, name in table.names.items():
        for field, label, kind in (("objective_points", "objective points", "number"), ("mov", "MOV", "decimal")):
            value = figure(getattr(known.scores[player], field)) if known and (field == "mov" or not only_mov) else ""
            inputs.append(Input(f"scores/{player}/{field}", f"{name}: {label}", kind, value=value, is_short=True))
    return inputs


def box_inputs(table: Table, names: Mapping[str, str], known: Mapping[str, SlipScore] | None = None) -> list[Input]:
    """The tie-break boxes. `names` has each player's, by what leads the names of their inputs."""
    return [
        Input(
            f"{prefix}/{box.name}",
            f"{name}: {box.words}",
            "decimal",
            value=figure(known[prefix].boxes[box.name]) if known and box.name in known[prefix].boxes else "",
            required=False,
            is_short=True,
        )
        for box in (() if table.draws else boxes_of(table))
        for prefix, name in names.items()
    ]


def by_pointer(by_player: Mapping[str, V]) -> dict[str, V]:
    return {f"scores/{player}": value for player, value in by_player.items()}


def declared(values: Values, kind: str, **fixed: object) -> Payload:
    event = event_from(MATCH_EVENTS, values, type=kind, **fixed)
    return event | {"winner": None, "draw": True} if event.get("winner") == DRAW else event
