"""Reading what was entered for a match, which is for judges and for those who played it."""

from collections.abc import Iterator
from contextlib import contextmanager

from service.commands.access import Caller
from service.commands.own_matches import require_judge_or_player
from service.commands.service import Service
from service.projections.state import TournamentState


@contextmanager
def reading_match(
    service: Service, caller: Caller, tournament: str, match: str, as_of: int | None
) -> Iterator[TournamentState]:
    """The past is shown only if the present may be too: a choice that was open then may be secret again now."""
    if as_of and caller.player_in(tournament):
        with service.reading(caller, tournament) as present:
            require_judge_or_player(present, caller, match)
    with service.reading(caller, tournament, as_of) as state:
        require_judge_or_player(state, caller, match)
        yield state
