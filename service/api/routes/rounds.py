from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response

from service.api.endpoints import ANYONE, TOURNAMENT, Call, Routes, answer
from service.api.queries import DryRun
from service.commands import lookups, setting_up
from service.rules.odyssey.tournament.planning import RoundRequest
from service.rules.odyssey.tournament.schedule import Round
from service.rules.roles import Role

routes = Routes("Rounds", "Once published, a pairing is a fact: no correction or replay changes it.")

ROUNDS = f"{TOURNAMENT}/rounds"
ROUND = f"{ROUNDS}/<int(max=999999):number>"


@dataclass(frozen=True)
class Rounds:
    rounds: Sequence[Round]


@routes.operation(
    "POST",
    ROUNDS,
    access=Role.ORGANISER,
    body=RoundRequest,
    query=DryRun,
    answers={201: Round, 200: Round},
    examples={"by hand": {"value": {"scenario": "bunkers", "tables": [["ada", "bo"]], "byes": ["cy"]}}},
)
def pair_round(call: Call, tournament: str, body: RoundRequest, dry_run: bool) -> Response:
    """Pair the next round

    Refused while a result is missing or disputed, and after the last round.
    """
    round_ = setting_up.pair_round(call.service, call.caller, tournament, body, dry_run=dry_run)
    return answer(round_, 200 if dry_run else 201)


@routes.operation("GET", ROUNDS, access=ANYONE, answers={200: Rounds})
def list_rounds(call: Call, tournament: str) -> Response:
    """List the rounds"""
    with call.service.reading(call.caller, tournament) as ledger:
        return answer(Rounds(ledger.tournament.rounds))


@routes.operation("GET", ROUND, access=ANYONE, answers={200: Round})
def read_round(call: Call, tournament: str, number: int) -> Response:
    """Read a round"""
    with call.service.reading(call.caller, tournament) as ledger:
        return answer(lookups.round_of(ledger, number))
