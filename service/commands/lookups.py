"""Finding the parts of a tournament, as far as the caller may see them."""

from typing import Any

from service.commands.access import Caller
from service.domain.refusals import NotFound
from service.domain.roles import Role
from service.projections.state import Ledger


def view_of(ledger: Ledger, caller: Caller) -> Any:
    return ledger.tournament_view(for_judge=caller.holds(Role.JUDGE, ledger.head.tournament))


def player_of(ledger: Ledger, player: str) -> Any:
    if gone := ledger.tournament.removed.get(player):
        raise NotFound("unknown_player", f"{gone.label} was removed from the tournament.")
    if player not in ledger.tournament.players:
        raise NotFound("unknown_player", f"No player has the id '{player}'. Check it against the list of players.")
    return ledger.tournament.players[player]


def match_of(ledger: Ledger, match: str) -> Any:
    view = ledger.match_view(match)
    if (fixture := ledger.tournament.fixtures[match]).withdrawn:
        raise NotFound(
            "match_withdrawn", f"{fixture.title}, {fixture.billing}, was withdrawn. Its replay still shows it."
        )
    return view
