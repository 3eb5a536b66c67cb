"""Taking back the drop that a voided slip or ruling ticked, and making it again when that is restored."""

from service.domain.ruleset import History
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.tournament.entrants import PlayerStatus
from service.games.odyssey.rules.tournament.players import PlayerDropped, PlayerRejoined
from service.games.odyssey.rules.tournament.state import Tournament


def drops_ticked(match: Match) -> set[str]:
    return {*match.slip_drops, *match.ruling_drops}


def amend_drop(
    tournament: Tournament, match: Match, player: str, history: History
) -> PlayerDropped | PlayerRejoined | None:
    """Only while the last word on the player came from this match. What anybody entered apart from it stands."""
    from_here = [
        is_ours
        for event, is_ours in history
        if isinstance(event, PlayerDropped | PlayerRejoined) and event.player == player
    ]
    if not (from_here and from_here[-1]):
        return None
    status = tournament.player(player).status
    if player in drops_ticked(match):
        return PlayerDropped(player) if status is PlayerStatus.ACTIVE else None
    return PlayerRejoined(player) if status is PlayerStatus.DROPPED else None
