"""The standings sheet."""

from collections.abc import Callable, Mapping

from reports.standings_view import Column, Mark, RoundCell, StandingsLine, StandingsSheet
from service.printouts.common import provenance
from service.projections.ledger import Ledger
from service.rules.odyssey.match.results import MODIFIED_WIN, Status
from service.rules.odyssey.settings import RankBy
from service.rules.odyssey.tournament.records import Outcome, RoundResult
from service.rules.odyssey.tournament.results import tables_and_reports
from service.rules.odyssey.tournament.standings import Row, Standings
from service.rules.odyssey.tournament.state import PlayerStatus, Tournament
from service.rules.words import counted, figure, listed

UNRANKED = "–"

# By the name of the row's field, which is also how the standings say what separates two players.
FIGURES: dict[str, tuple[Column, Callable[[Row], str]]] = {
    RankBy.WINS: (Column("W", "wins"), lambda row: str(row.wins)),
    "losses": (Column("L", "losses"), lambda row: str(row.losses)),
    RankBy.OBJECTIVE_POINTS: (Column("OP", "objective points"), lambda row: str(row.objective_points)),
    RankBy.MOV: (Column("MOV", "margin of victory"), lambda row: figure(row.mov)),
    RankBy.STRENGTH_OF_SCHEDULE: (
        Column("SoS", "strength of schedule: the opponents' mean share of wins"),
        lambda row: f"{float(row.strength_of_schedule):.3f}",
    ),
}
METRIC_WORDS = {
    RankBy.WINS: "wins",
    RankBy.OBJECTIVE_POINTS: "objective points",
    RankBy.MOV: "MOV",
    RankBy.STRENGTH_OF_SCHEDULE: "strength of schedule",
}
SEPARATION_NOTES = {"lot": "above the next by lot"}

BYE = Mark("Bye", f"no opponent: a modified win of {MODIFIED_WIN.objective_points} OP and {MODIFIED_WIN.mov} MOV")
MODIFIED = Mark("M", "modified win: a bye, a no-show, or a win that a penalty gave or raised")
DISPUTED = Mark("?", "disputed: the slip stands for now")


def standings_sheet(ledger: Ledger) -> StandingsSheet:
    tournament: Tournament = ledger.tournament
    standings: Standings = ledger.standings()
    names = list(map(str, standings.ranking))
    names.insert(names.index(RankBy.WINS) + 1, "losses")
    ranks = {row.player: str(row.rank or UNRANKED) for row in standings.rows}
    disputed = any(result.disputed for row in standings.rows for result in row.rounds)
    return StandingsSheet(
        tournament=tournament.name,
        subtitle=f"{ledger.ruleset.name} · {tournament.level} level · {counted(len(standings.rows), 'player')}",
        status=_status(ledger),
        columns=tuple(FIGURES[name][0] for name in names),
        round_headings=tuple(f"R{round_.number}" for round_ in tournament.rounds),
        lines=tuple(_line(row, names, ranks, len(tournament.rounds)) for row in standings.rows),
        marks=(BYE, MODIFIED, *[DISPUTED] * disputed),
        notes=(
            f"Ranked by {', then '.join(METRIC_WORDS[metric] for metric in standings.ranking)}, then by lot. "
            "The underlined figure is the one that puts a player above the next.",
            "Each round shows the result, the opponent's rank, and OP / MOV.",
        ),
        provenance=provenance(ledger),
    )


def _status(ledger: Ledger) -> str:
    tournament: Tournament = ledger.tournament
    if not tournament.rounds:
        return "Provisional, before round 1"
    planned = f" of {rounds}" if (rounds := tournament.plan.swiss_rounds) else ""
    stage = f"round {len(tournament.rounds)}{planned}"
    reports = tables_and_reports(tournament, ledger.reports())
    if open_tables := sum(report.status is not Status.FINISHED for _, report in reports):
        return f"Provisional, in {stage}, with {counted(open_tables, 'table')} unsettled"
    return f"Provisional, after {stage}"


def _line(row: Row, names: list[str], ranks: Mapping[str, str], rounds: int) -> StandingsLine:
    cells = {result.round: _cell(result, ranks) for result in row.rounds}
    remarks = [row.status.value] * (row.status is not PlayerStatus.ACTIVE)
    if row.rounds and row.separated_by in SEPARATION_NOTES:
        remarks.append(SEPARATION_NOTES[row.separated_by])
    return StandingsLine(
        rank=ranks[row.player],
        name=row.name,
        note=listed(remarks),
        figures=tuple(FIGURES[name][1](row) for name in names),
        separated_by=names.index(row.separated_by) if row.separated_by in names else None,
        rounds=tuple(cells.get(number) for number in range(1, rounds + 1)),
    )


def _cell(result: RoundResult, ranks: Mapping[str, str]) -> RoundCell:
    return RoundCell(
        result={Outcome.WIN: "W", Outcome.LOSS: "L", Outcome.BYE: BYE.symbol}[result.result],
        opponent=f"v {ranks[result.opponent]}" if result.opponent else "",
        figures=f"{result.objective_points} / {figure(result.mov)}",
        marks=MODIFIED.symbol * result.modified_win + DISPUTED.symbol * result.disputed,
        won=result.result is not Outcome.LOSS,
    )
