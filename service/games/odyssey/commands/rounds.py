"""Pairing an Odyssey 350 round, and finding one."""

from service.commands.access import Caller
from service.commands.permissions import require_open
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.refusals import NotFound, Refusal
from service.domain.roles import Role
from service.events.entry import Submission
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.disputes import Dispute, disputes
from service.games.odyssey.rules.tournament.planning import RoundRequest, plan_round
from service.games.odyssey.rules.tournament.rounds import RoundPaired
from service.games.odyssey.rules.tournament.schedule import Pairing, Round
from service.games.odyssey.state import OdysseyState


def pair_round(
    service: Service,
    caller: Caller,
    tournament: str,
    request: RoundRequest,
    *,
    dry_run: bool = False,
    expected_version: int | None = None,
) -> Round:
    def work(writer: Writer) -> Round:
        require_open(writer.state)
        if expected_version not in (None, writer.state.head.seq):
            raise Refusal(
                "stale_version", "Something was entered since that preview. Check this one, and publish again."
            )
        state = writer.state.of(ODYSSEY)
        round_ = plan_round(state.tournament, state.results(), request)
        writer.submit(Submission(RoundPaired(round_)))
        return round_

    return service.write(caller, tournament, work, dry_run=dry_run)


def round_of(state: OdysseyState, number: int) -> Round:
    tournament = state.tournament
    if not 1 <= number <= len(tournament.rounds):
        raise NotFound(
            "unknown_round", f"Round {number} has not been paired. The latest is round {len(tournament.rounds)}."
        )
    return tournament.rounds[number - 1]


def disputes_for(state: OdysseyState, caller: Caller) -> tuple[Dispute, ...]:
    def reason_of(match: str, seq: int) -> str | None:
        return state.match_stream(match).timeline.entries[seq].reason

    is_judge = caller.holds(Role.JUDGE, state.head.tournament)
    return disputes(state.tournament, state.results(), reason_of if is_judge else None)


def pairings_of(round_: Round, table: int | None) -> list[Pairing]:
    pairings = [pairing for pairing in round_.matches if table in (None, pairing.table)]
    if table and not pairings:
        raise NotFound("unknown_table", f"Round {round_.number} has no table {table}.")
    return pairings
