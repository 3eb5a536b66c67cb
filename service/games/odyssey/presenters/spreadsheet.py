"""The standings as the rows of a spreadsheet."""

from decimal import Decimal

from service.games.odyssey.presenters.standings import decider_of
from service.games.odyssey.presenters.titles import round_heading
from service.games.odyssey.rules.tournament.records import RoundResult
from service.games.odyssey.state import OdysseyState
from service.presenters.presenter import Cell

TOTALS = ("wins", "losses", "byes", "modified_wins", "objective_points", "mov")
ROUND_PARTS = ("result", "opponent", "OP", "MOV")


def standings_table(state: OdysseyState) -> list[list[Cell]]:
    standings = state.standings()
    rounds, names = state.tournament.rounds, state.tournament.display_names()
    scoring = state.tournament.format.scoring
    headings = ["rank", "player", "name", "status", *TOTALS, "strength_of_schedule", "separated_by"]
    headings += [f"{round_heading(round_)} {part}" for round_ in rounds for part in ROUND_PARTS]
    # Last, since programs count the columns before them.
    later = ["label", *["draws", "points"] * scoring.counts_points, "club", "faction"]
    table: list[list[Cell]] = [[*headings, *later]]
    for row in standings.rows:
        strength = round(Decimal(row.strength_of_schedule.numerator) / row.strength_of_schedule.denominator, 6)
        cells: list[Cell] = [
            row.rank,
            row.player,
            row.name,
            row.status,
            *(getattr(row, total) for total in TOTALS),
            strength,
            decider_of(row, scoring),
        ]
        results = {result.round: result for result in row.rounds}
        cells += [cell for round_ in rounds for cell in _round_cells(results.get(round_.number), names)]
        table.append([*cells, *(getattr(row, name) for name in later)])
    return table


def _round_cells(result: RoundResult | None, names: dict[str, str]) -> list[Cell]:
    if result is None:
        return [None] * len(ROUND_PARTS)
    return [result.result, names[result.opponent] if result.opponent else None, result.objective_points, result.mov]
