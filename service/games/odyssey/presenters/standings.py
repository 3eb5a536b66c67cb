"""The standings sheet."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from reports.standings_view import Column, StandingsLine, StandingsSheet
from service.domain.views import Status
from service.domain.words import counted, figure
from service.games.odyssey.presenters.entrants import entrants_sheet, setbacks
from service.games.odyssey.presenters.round_cells import ROUND, UNRANKED, marks_of, round_cell
from service.games.odyssey.presenters.seeding import seed_remarks
from service.games.odyssey.presenters.titles import ended_early, event_line, round_heading
from service.games.odyssey.rules.formats.document import ScoringRules
from service.games.odyssey.rules.formats.wording import points_rule
from service.games.odyssey.rules.settings import RankBy
from service.games.odyssey.rules.tournament.champion import title_of
from service.games.odyssey.rules.tournament.results import tables_and_results
from service.games.odyssey.rules.tournament.schedule import Stage
from service.games.odyssey.rules.tournament.standings import RowView
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyState
from service.presenters.common import provenance, status_of
from service.presenters.honours import with_honours

# By the name of the row's field, which is also how the standings say what separates two players.
FIGURES: dict[str, tuple[Column, Callable[[RowView], str]]] = {
    RankBy.WINS: (Column("W", "wins"), lambda row: str(row.wins)),
    "points": (Column("Pts", "match points"), lambda row: figure(row.points)),
    "draws": (Column("D", "draws"), lambda row: str(row.draws)),
    "losses": (Column("L", "losses"), lambda row: str(row.losses)),
    RankBy.OBJECTIVE_POINTS: (Column("OP", "objective points"), lambda row: str(row.objective_points)),
    RankBy.MOV: (Column("MOV", "margin of victory"), lambda row: figure(row.mov)),
    RankBy.STRENGTH_OF_SCHEDULE: (
        Column("SoS", "strength of schedule: the opponents' mean share of what they could have won"),
        lambda row: f"{float(row.strength_of_schedule):.3f}",
    ),
}
SEPARATION_NOTES = {"lot": "above the next by lot", "seed": "above the next by seed"}

CUT_NOTE = (
    "Players in the cut rank first, by how late they lost there and then by seed. Totals count Swiss rounds only."
)


def standings_sheet(state: OdysseyState) -> StandingsSheet:
    tournament = state.tournament
    if not _has_a_result(state):
        return with_honours(entrants_sheet(state, status_of(state, _progress(state))), tournament)
    note = ended_early(tournament)
    if tournament.final and tournament.cut_rounds and not note:
        how = f"The top {tournament.plan.cut_size} played off for the title. The figures are those of the Swiss rounds."
        note = title_of(tournament, state.results()).remark or how
    return with_honours(_ranking(state), tournament, note)


def _has_a_result(state: OdysseyState) -> bool:
    """A bye is none while the tables of round 1 are still out: all but its holder would be ranked by lot."""
    tournament = state.tournament
    if len(tournament.rounds) != 1 or not tournament.latest_round.matches:
        return bool(tournament.rounds)
    return any(result.source for _, result in tables_and_results(tournament, state.results()))


def _ranking(state: OdysseyState) -> StandingsSheet:
    tournament = state.tournament
    standings = state.standings()
    scoring, seeds = tournament.format.scoring, seed_remarks(tournament, state.results())
    record = [*["points"] * scoring.counts_points, RankBy.WINS, *["draws"] * scoring.draws, "losses"]
    names = [name for metric in standings.ranking for name in (record if metric is RankBy.WINS else [metric])]
    ranks = {row.player: str(row.rank or UNRANKED) for row in standings.rows}
    lines = [_line(tournament, row, names, ranks, seeds.get(row.player)) for row in standings.rows]
    if seeded := [at for at, row in enumerate(standings.rows) if row.rank and row.player in seeds]:
        lines[seeded[-1]] = replace(lines[seeded[-1]], cut_line=f"The cut: top {tournament.plan.cut_size}")
    return StandingsSheet(
        tournament=tournament.name,
        subtitle=event_line(tournament),
        status=status_of(state, _progress(state)),
        columns=tuple(FIGURES[name][0] for name in names),
        round_headings=tuple(round_heading(round_) for round_ in tournament.rounds),
        cut_rounds=len(tournament.cut_rounds),
        lines=tuple(lines),
        marks=(ROUND, *marks_of(tournament, lines)),
        notes=(
            f"Ranked by {', then '.join(metric_words(scoring)[metric] for metric in standings.ranking)}, then by lot.",
            *[points_rule(scoring)] * scoring.counts_points,
            "The underlined figure puts a player above the next.",
            *[CUT_NOTE] * bool(tournament.cut_rounds),
        ),
        provenance=provenance(state),
    )


def metric_words(scoring: ScoringRules) -> dict[RankBy, str]:
    return {by: "match points" if by is RankBy.WINS and scoring.counts_points else by.words for by in RankBy}


def decider_of(row: RowView, scoring: ScoringRules) -> str | None:
    """The figure that puts this player above the next. The metric `wins` counts match points, where there are any."""
    return "points" if scoring.counts_points and row.separated_by == RankBy.WINS else row.separated_by


def _progress(state: OdysseyState) -> str:
    tournament = state.tournament
    if not tournament.rounds:
        return "before round 1"
    latest, planned = tournament.latest_round, tournament.plan.swiss_rounds
    if latest.stage is Stage.CUT:
        stage = latest.name
    else:
        stage = f"round {latest.number} of {planned}" if planned else f"round {latest.number}"
    results = tables_and_results(tournament, state.results())
    if open_tables := sum(result.status is not Status.FINISHED for _, result in results):
        return f"in {stage}, with {counted(open_tables, 'table')} unsettled"
    return f"after {stage}"


def _line(
    tournament: Tournament, row: RowView, names: list[str], ranks: Mapping[str, str], seed: str | None
) -> StandingsLine:
    cells = {result.round: round_cell(tournament, row.player, result, ranks) for result in row.rounds}
    held_back = setbacks(tournament.players[row.player])
    remarks = [*filter(None, [seed]), *held_back]
    if row.rounds and row.rank and row.separated_by in SEPARATION_NOTES:
        remarks.append(SEPARATION_NOTES[row.separated_by])
    decider = decider_of(row, tournament.format.scoring)
    return StandingsLine(
        rank=ranks[row.player],
        name=row.label,
        note=", ".join(remarks),
        figures=tuple(FIGURES[name][1](row) for name in names),
        separated_by=names.index(decider) if decider in names else None,
        rounds=tuple(cells.get(round_.number) for round_ in tournament.rounds),
        club=row.club or "",
        faction=row.faction or "",
        player=row.player,
        setbacks=tuple(held_back),
        has_scored=any((row.wins, row.draws, row.objective_points, row.mov)),
    )
