"""Odyssey 350 and its family of formats, as the log sees them."""

from collections.abc import Iterable, Mapping, Sequence

from service.domain.candidates import Candidate
from service.domain.event import Step
from service.domain.ruleset import Ruleset, Views
from service.domain.views import Ignored, Objective
from service.games.odyssey.rules.match.candidates import candidates
from service.games.odyssey.rules.match.disputes import follow_ups
from service.games.odyssey.rules.match.drops import amend_drop, drops_ticked
from service.games.odyssey.rules.match.events import FOLLOW_UP_EVENTS, MATCH_EVENTS
from service.games.odyssey.rules.match.result import MatchResult, result_of
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.match.verdict import verdict
from service.games.odyssey.rules.match.view import MatchView, match_view
from service.games.odyssey.rules.settings import RULESET
from service.games.odyssey.rules.tournament.creating import TournamentCreated
from service.games.odyssey.rules.tournament.cut import require_a_sound_bracket
from service.games.odyssey.rules.tournament.events import SETUP_EVENTS, TOURNAMENT_EVENTS
from service.games.odyssey.rules.tournament.facts import TableFacts
from service.games.odyssey.rules.tournament.results import (
    Results,
    award_steps,
    require_every_result,
    sanctions_in_force,
    with_awards,
)
from service.games.odyssey.rules.tournament.standings import Standings, standings
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.rules.tournament.views import (
    MatchSummary,
    PlayerView,
    TournamentView,
    match_summaries,
    tournament_view,
)
from service.games.odyssey.rules.tournament.warnings import warnings


class Odyssey(Ruleset[Tournament, Match, MatchResult, Standings, MatchView]):
    id = RULESET
    name = "Odyssey 350"
    summary = "BattleTech: Alpha Strike tournaments with Swiss rounds and a cut, in Odyssey 350 or any other format."
    creation = TournamentCreated
    facts = TableFacts
    result_type = MatchResult
    views = Views(TournamentView, PlayerView, MatchView, MatchSummary, Standings)
    figures = ("wins", "losses", "draws", "points", "objective_points", "mov", "strength_of_schedule")
    headline = {"status": "Status", "wins": "Wins", "objective_points": "OP", "mov": "MOV"}
    match_events = MATCH_EVENTS
    follow_up_events = FOLLOW_UP_EVENTS
    tournament_events = TOURNAMENT_EVENTS
    setup_events = SETUP_EVENTS

    new_tournament = Tournament
    new_match = Match
    result = staticmethod(result_of)
    standings = staticmethod(standings)
    follow_ups = staticmethod(follow_ups)
    drops_ticked = staticmethod(drops_ticked)
    amend_drop = staticmethod(amend_drop)
    warnings = staticmethod(warnings)
    tournament_view = staticmethod(tournament_view)
    player_view = staticmethod(PlayerView.of)
    match_summaries = staticmethod(match_summaries)

    def match_view(
        self, tournament: Tournament, match: Match, version: int, ignored: Sequence[Ignored], *, sealed: bool
    ) -> MatchView:
        return match_view(
            match, with_awards(tournament, match.fixture, result_of(match)), version, ignored, sealed=sealed
        )

    def objectives(self, match: Match) -> Iterable[Objective]:
        return match.scenario.objectives(*match.both_sides())

    def candidates(self, tournament: Tournament, results: Results, match: Match) -> Iterable[Candidate]:
        return candidates(tournament, match)

    def awards(self, tournament: Tournament, match: Match) -> Sequence[tuple[int, Step]]:
        return award_steps(tournament, match.fixture, result_of(match))

    def verdict(self, tournament: Tournament, match: Match) -> str | None:
        table, earned = match.fixture, result_of(match)
        why = [f"{table.names[each.player]} {each.cause}." for each in sanctions_in_force(tournament, table, earned)]
        return verdict(match, with_awards(tournament, table, earned), why)

    def require_settled(self, tournament: Tournament, results: Results) -> None:
        require_every_result(tournament, results, before="finalizing")
        require_a_sound_bracket(tournament, results)

    def headline_of(self, tournament: Tournament) -> Mapping[str, str]:
        if not tournament.format.scoring.counts_points:
            return self.headline
        return {"status": "Status", "points": "Points", "wins": "Wins", "draws": "Draws"} | {**self.headline}


ODYSSEY = Odyssey()
