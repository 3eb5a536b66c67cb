"""Finding the parts of a tournament, as far as the caller may see them."""

from typing import TypeVar

from service.commands.access import Caller
from service.domain.forgetting import PlayerForgotten
from service.domain.refusals import NotFound
from service.domain.roles import Role
from service.domain.ruleset import M, R, S, T, V
from service.domain.state import Fixture
from service.domain.tournament import BaseTournament, Player
from service.domain.views import TournamentOutline
from service.projections.state import TournamentState
from service.projections.views import match_view, tournament_view

P = TypeVar("P", bound=Player)


def view_of(state: TournamentState, caller: Caller) -> TournamentOutline:
    return tournament_view(state, for_judge=caller.holds(Role.JUDGE, state.head.tournament))


def player_of(state: TournamentState[BaseTournament[Fixture, P]], player: str) -> P:
    if gone := state.tournament.removed.get(player):
        raise NotFound("unknown_player", f"{gone.label} was removed from the tournament.")
    if player not in state.tournament.players:
        raise NotFound("unknown_player", f"No player has the id '{player}'. Check it against the list of players.")
    return state.tournament.players[player]


def match_of(state: TournamentState[T, M, R, S, V], match: str) -> V:
    view = match_view(state, match)
    if (fixture := state.tournament.fixtures[match]).withdrawn:
        raise NotFound(
            "match_withdrawn", f"{fixture.title}, {fixture.billing}, was withdrawn. Its replay still shows it."
        )
    return view


def forgettings(state: TournamentState) -> dict[int, PlayerForgotten]:
    """By seq."""
    entries = state.tournament_stream.timeline.entries.values()
    return {entry.seq: entry.event for entry in entries if isinstance(entry.event, PlayerForgotten)}
