"""Which of a tournament's forms a page may link to."""

from collections.abc import Callable

from service.domain.finalizing import TournamentFinalized
from service.domain.refusals import refusal_of
from service.http.calls import Call
from service.projections.state import TournamentState
from service.web.event_forms import context_of
from service.web.game_pages import pages_of


def offers(call: Call, state: TournamentState) -> Callable[[str], bool]:
    """Tells by a form's name whether this person may do it now, and would find something to choose."""
    kinds = {kind.kind: kind for kind in state.ruleset.tournament_events}
    event_forms, context = pages_of(state.ruleset).tournament_forms, context_of(state)

    def offered(name: str) -> bool:
        kind = kinds.get(event_forms[name].kind or name) if name in event_forms else None
        if kind is None or kind.reopens != state.tournament.final:
            return False
        if kind is TournamentFinalized and refusal_of(state.ruleset.require_settled, state.tournament, state.results()):
            return False
        return call.caller.holds(kind.role, state.head.tournament) and event_forms[name].is_possible(context)

    return offered
