"""Finding the parts of an Odyssey 350 tournament, as far as the caller may see them."""

from service.commands.access import Caller
from service.projections.ledger import Ledger, ignored_in
from service.rules.odyssey.match.view import MatchView
from service.rules.odyssey.tournament.entrants import Entrant
from service.rules.odyssey.tournament.schedule import Pairing, Round
from service.rules.odyssey.tournament.state import Tournament
from service.rules.odyssey.tournament.views import ForceView, TournamentView, tournament_view
from service.rules.refusals import NotFound
from service.rules.roles import Role


def view_of(ledger: Ledger, caller: Caller) -> TournamentView:
    for_judge = caller.holds(Role.JUDGE, ledger.head.tournament)
    return tournament_view(
        ledger.tournament, ledger.reports(), ledger.head, ignored_in(ledger.own), for_judge=for_judge
    )


def entrant_of(ledger: Ledger, player: str) -> Entrant:
    tournament: Tournament = ledger.tournament
    if player not in tournament.players:
        raise NotFound(
            "unknown_player", f"No player has the id '{player}'. The tournament's players are listed at /players."
        )
    return tournament.players[player]


def round_of(ledger: Ledger, number: int) -> Round:
    tournament: Tournament = ledger.tournament
    if not 1 <= number <= len(tournament.rounds):
        raise NotFound(
            "unknown_round", f"Round {number} has not been paired. The latest is round {len(tournament.rounds)}."
        )
    return tournament.rounds[number - 1]


def force_versions(ledger: Ledger, caller: Caller, player: str) -> list[ForceView]:
    if not ledger.tournament.rounds:
        caller.require(Role.JUDGE, ledger.head.tournament, "Reading a force before round 1 is paired")
    return [ForceView.of(force) for force in entrant_of(ledger, player).forces]


def force_of(ledger: Ledger, caller: Caller, player: str) -> ForceView:
    if versions := force_versions(ledger, caller, player):
        return versions[-1]
    raise NotFound("no_force", f"{entrant_of(ledger, player).name} has no force yet. The organiser submits it.")


def match_of(ledger: Ledger, match: str) -> MatchView:
    view: MatchView = ledger.match_view(match)
    if ledger.tournament.fixtures[match].withdrawn:
        raise NotFound("match_withdrawn", f"Match {match} was withdrawn. Its replay and ?as_of still show it.")
    return view


def pairings_of(round_: Round, table: int | None) -> list[Pairing]:
    pairings = [pairing for pairing in round_.matches if table in (None, pairing.table)]
    if table and not pairings:
        raise NotFound("unknown_table", f"Round {round_.number} has no table {table}.")
    return pairings
