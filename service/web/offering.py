"""Which of a tournament's acts a page may link to."""

from collections.abc import Callable, Mapping

from service.api.endpoints import Call
from service.domain.finalizing import TournamentFinalized
from service.domain.refusals import Refusal
from service.projections.state import Ledger
from service.web.event_forms import Act, TournamentAtHand


def offers(call: Call, ledger: Ledger, acts: Mapping[str, Act]) -> Callable[[str], bool]:
    """Tells by an act's name whether this person may do it now, and would find something to choose."""
    kinds = {kind.kind: kind for kind in ledger.ruleset.tournament_events}
    at_hand = TournamentAtHand(ledger.tournament, ledger.reports())

    def offered(name: str) -> bool:
        kind = kinds.get(name)
        if kind is None or kind.reopens != ledger.tournament.final:
            return False
        if kind is TournamentFinalized and not _is_settled(ledger):
            return False
        return call.caller.holds(kind.role, ledger.head.tournament) and acts[name].is_possible(at_hand)

    return offered


def _is_settled(ledger: Ledger) -> bool:
    try:
        ledger.ruleset.require_settled(ledger.tournament, ledger.reports())
    except Refusal:
        return False
    return True
