"""Finding the parts of a tournament, as far as the caller may see them."""

from typing import Any

from service.commands.access import Caller
from service.domain.refusals import NotFound
from service.domain.roles import Role
from service.projections.state import TournamentState


def view_of(state: TournamentState, caller: Caller) -> Any:
    return state.tournament_view(for_judge=caller.holds(Role.JUDGE, state.head.tournament))


def player_of(state: TournamentState, player: str) -> Any:
    if gone := state.tournament.removed.get(player):
        raise NotFound("unknown_player", f"{gone.label} was removed from the tournament.")
    if player not in state.tournament.players:
        raise NotFound("unknown_player", f"No player has the id '{player}'. Check it against the list of players.")
    return state.tournament.players[player]


def match_of(state: TournamentState, match: str) -> Any:
    view = state.match_view(match)
    if (fixture := state.tournament.fixtures[match]).withdrawn:
        raise NotFound(
            "match_withdrawn", f"{fixture.title}, {fixture.billing}, was withdrawn. Its replay still shows it."
        )
    return view
