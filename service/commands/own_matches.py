"""What a player may read of the matches that they play in."""

from service.commands.access import Caller
from service.domain.refusals import NotAllowed
from service.domain.roles import Role
from service.domain.tournament import AnyTournament
from service.projections.state import TournamentState


def require_at_table(state: TournamentState, player: str, match: str) -> None:
    if player not in state.match(match).fixture.names:
        raise NotAllowed("other_match", "You do not play in this match. Your own are on your page.")


def require_judge_or_player(state: TournamentState, caller: Caller, match: str) -> None:
    """Before showing a match's entries, or their story."""
    if (player := caller.player_in(state.head.tournament)) is None:
        caller.require(Role.JUDGE, state.head.tournament)
        return
    require_at_table(state, player, match)
    if is_secret_from(state, player, match):
        raise NotAllowed("match_sealed", "This can be shown once both sides have made their secret choices.")


def is_secret_from(state: TournamentState, player: str, match: str) -> bool:
    """A match can end with one side's choice still sealed. That is kept from the other until it cannot be played on,
    which a withdrawn match can, if its round is restored."""
    stream, tournament = state.match_stream(match), state.tournament
    may_be_played = tournament.is_current(match) or tournament.fixtures[match].withdrawn
    if not stream.state.sealed or tournament.final or not may_be_played:
        return False
    secrets = [entry for entry in stream.timeline.entries.values() if entry.event.is_secret]
    return any(stream.state.in_play or entry.actor.player != player for entry in secrets)


def current_match(tournament: AnyTournament, player: str) -> str | None:
    theirs = reversed(tournament.fixtures_of(player))
    return None if tournament.final else next((each.id for each in theirs if tournament.is_current(each.id)), None)
