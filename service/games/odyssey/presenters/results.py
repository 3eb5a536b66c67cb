"""The result that stands in a match, and how its figures come about."""

from collections.abc import Callable, Iterator
from decimal import Decimal

from reports.tables_view import Exhibit, TextRow
from service.domain.views import Source, Status
from service.domain.words import figure
from service.games.odyssey.rules.match.result import MatchResult, result_of
from service.games.odyssey.rules.match.scores import Score
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.match.verdict import forfeit_in_words, how_it_was_forfeited, is_by_forfeit
from service.games.odyssey.rules.tournament.results import sanctions_in_force, with_awards
from service.games.odyssey.rules.tournament.state import Tournament
from service.presenters.common import exhibit

SOURCES = {
    Source.LOG: "the log",
    Source.PLAYERS: "both players' report",
    Source.SLIP: "the slip",
    Source.RULING: "a judge's ruling",
    Source.PENALTY: "a penalty",
    Source.WALKOVER: "a walkover",
}


def standing_of(tournament: Tournament, match: Match) -> MatchResult:
    return with_awards(tournament, match.fixture, result_of(match))


def headline(tournament: Tournament, match: Match) -> str:
    """'Ada wins, by the slip'."""
    table, standing = match.fixture, standing_of(tournament, match)
    if table.withdrawn or not standing.source:
        return ""
    outcome = f"{table.names[standing.winner]} wins" if standing.winner else "A draw" if standing.draw else "Both lose"
    how = f": {forfeit_in_words(match, standing)}" if is_by_forfeit(standing) else f", by {SOURCES[standing.source]}"
    return outcome + how + " (disputed)" * (standing.status is Status.DISPUTED)


def score_tables(tournament: Tournament, match: Match) -> tuple[Exhibit, ...]:
    return (*_result(tournament, match), *_award(tournament, match), *mov_working(match))


def _result(tournament: Tournament, match: Match) -> Iterator[Exhibit]:
    table, standing = match.fixture, standing_of(tournament, match)
    if table.withdrawn or not standing.source:
        return
    penalised = {
        each.player for each in sanctions_in_force(tournament, table, result_of(match)) if not each.is_walkover
    }

    def outcome(player: str) -> str:
        if player == standing.winner:
            return "modified win" if standing.modified_win else "win"
        if is_by_forfeit(standing):
            return f"loss, {how_it_was_forfeited(match)}"
        return "draw" if standing.draw else "loss, penalised" if player in penalised else "loss"

    rows = tuple(
        TextRow((name, outcome(player), *_figures(standing.scores[player])), flagged=player == standing.winner)
        for player, name in table.names.items()
    )
    source = "forfeit" if is_by_forfeit(standing) else SOURCES[standing.source]
    subtitle = f"By {source}" + ", while it is disputed" * (standing.status is Status.DISPUTED) + "."
    if match.sealed and standing.source in (Source.SLIP, Source.PLAYERS, Source.RULING):
        full = table.scenario.full_mov
        subtitle += f" MOV is {full} less the enemy's surviving PV. No losses were logged, so it is as declared."
    yield exhibit("The result", subtitle, ("Player", "Result", "Objective points", "MOV"), rows)


def _award(tournament: Tournament, match: Match) -> Iterator[Exhibit]:
    table, standing, least = match.fixture, standing_of(tournament, match), match.fixture.scoring.modified_win
    if table.withdrawn or not standing.winner or standing.source not in (Source.PENALTY, Source.WALKOVER):
        return
    rows = (
        ("Earned at the table", *_figures(result_of(match).scores[standing.winner])),
        ("A modified win", least.objective_points, figure(least.mov)),
        TextRow(("The greater of each", *_figures(standing.scores[standing.winner])), flagged=True),
    )
    rule = f"A win by {SOURCES[standing.source]} is worth at least a modified win, figure by figure."
    yield exhibit(f"The score of {table.names[standing.winner]}", rule, ("Score", "Objective points", "MOV"), rows)


def mov_working(match: Match) -> Iterator[Exhibit]:
    """A forfeit's MOV is awarded, whatever was on the board."""
    if match.sealed or match.forfeit_award:
        return
    enemies, full = match.both_sides()[::-1], match.fixture.scenario.full_mov

    def row(label: str, measure: Callable[[Side], Decimal | int], *, flagged: bool = False) -> TextRow:
        return TextRow((label, *(figure(measure(enemy)) for enemy in enemies)), flagged)

    rows = (
        row("Enemy PV on the board", lambda enemy: enemy.board_pv),
        row("less destroyed", lambda enemy: enemy.destroyed_pv),
        row("less half of the crippled", lambda enemy: enemy.crippled_halves),
        row("Enemy PV surviving", lambda enemy: enemy.surviving_pv),
        row(f"MOV: {full} less that", lambda enemy: enemy.mov_conceded, flagged=True),
    )
    subtitle = "From the units that were logged. Off-board artillery never survives, and MOV is never below 0."
    yield exhibit("MOV by the log", subtitle, ("Working", *match.fixture.names.values()), rows)


def _figures(score: Score) -> tuple[str, str]:
    return str(score.objective_points), figure(score.mov or 0)
