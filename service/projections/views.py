"""A tournament and its matches as the API gives them."""

from dataclasses import replace

from service.domain.finalizing import departures_from_the_final_rows
from service.domain.ruleset import M, R, S, T, V
from service.domain.state import State
from service.domain.views import Ignored, TournamentOutline
from service.projections.state import TournamentState
from service.projections.stream import Stream


def tournament_view(state: TournamentState, *, for_judge: bool) -> TournamentOutline:
    tournament = state.tournament
    outline = TournamentOutline(
        id=state.head.tournament,
        name=tournament.name,
        ruleset=state.ruleset.id,
        final=tournament.final,
        revisions=tuple(tournament.revisions),
        as_of=state.head.seq,
        head=state.head.hash,
        ignored=tuple(ignored_in(state.tournament_stream)),
    )
    return state.ruleset.tournament_view(tournament, state.results(), outline, for_judge=for_judge)


def match_view(state: TournamentState[T, M, R, S, V], match: str, *, keep_sealed: bool = False) -> V:
    stream = state.match_stream(match)
    sealed = keep_sealed or stream.state.sealed
    view = state.ruleset.match_view(state.tournament, stream.state, stream.version, ignored_in(stream), sealed=sealed)
    objectives = () if sealed else tuple(state.ruleset.objectives(stream.state))
    return replace(view, objectives=objectives, corrections=len(stream.timeline.changes))


def ignored_in(stream: Stream[State]) -> list[Ignored]:
    return [Ignored(seq, refusal.code, refusal.detail) for seq, refusal in sorted(stream.refusals.items())]


def discrepancies(state: TournamentState) -> list[str]:
    """Where a final tournament's stored rows differ from its standings."""
    return list(departures_from_the_final_rows(state.tournament, state.standings())) if state.tournament.final else []
