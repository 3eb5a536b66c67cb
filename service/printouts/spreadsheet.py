"""The standings as CSV that Excel opens correctly."""

import csv
import io
from decimal import Decimal
from enum import StrEnum

from service.printouts.common import round_heading
from service.projections.ledger import Ledger
from service.rules.odyssey.tournament.records import RoundResult
from service.rules.odyssey.tournament.standings import Standings
from service.rules.words import figure

Cell = str | int | Decimal | None

TOTALS = ("wins", "losses", "byes", "modified_wins", "objective_points", "mov")
ROUND_PARTS = ("result", "opponent", "OP", "MOV")


class Dialect(StrEnum):
    COMMA = "comma"
    SEMICOLON = "semicolon"


def standings_csv(ledger: Ledger, dialect: Dialect = Dialect.COMMA) -> bytes:
    standings: Standings = ledger.standings()
    rounds, names = ledger.tournament.rounds, ledger.tournament.display_names()
    headings = ["rank", "player", "name", "status", *TOTALS, "strength_of_schedule", "separated_by"]
    table: list[list[Cell]] = [
        [*headings, *(f"{round_heading(round_)} {part}" for round_ in rounds for part in ROUND_PARTS)]
    ]
    for row in standings.rows:
        strength = round(Decimal(row.strength_of_schedule.numerator) / row.strength_of_schedule.denominator, 6)
        cells = [
            row.rank,
            row.player,
            row.name,
            row.status,
            *(getattr(row, total) for total in TOTALS),
            strength,
            row.separated_by,
        ]
        results = {result.round: result for result in row.rounds}
        table.append(cells + [cell for round_ in rounds for cell in _round_cells(results.get(round_.number), names)])

    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if dialect is Dialect.COMMA else ";")
    writer.writerows([_written(cell, dialect) for cell in cells] for cells in table)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes the machine's legacy code page


def _round_cells(result: RoundResult | None, names: dict[str, str]) -> list[Cell]:
    if result is None:
        return [None] * len(ROUND_PARTS)
    return [result.result, names[result.opponent] if result.opponent else None, result.objective_points, result.mov]


def _written(cell: Cell, dialect: Dialect) -> str:
    if cell is None:
        return ""
    if isinstance(cell, str):
        return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell  # text, never a formula
    return figure(cell) if dialect is Dialect.COMMA else figure(cell).replace(".", ",")
