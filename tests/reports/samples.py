"""Sample standings. Every player and result here is invented."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import product
from random import Random

from reports.sheet import Provenance
from reports.standings_view import Column, Mark, RoundCell, StandingsLine, StandingsSheet

HEAD = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
COLUMNS = (
    Column("W", "wins"),
    Column("L", "losses"),
    Column("OP", "objective points"),
    Column("MOV", "margin of victory"),
    Column("SoS", "strength of schedule"),
)

_GIVEN = ("Ada", "Bram", "Cerys", "Dario", "Elke", "Femi", "Greta", "Hollis", "Imogen", "Jonas", "Keziah")
_FAMILY = product(
    ("Ash", "Brack", "Cold", "Dun", "Elder", "Fen", "Gold", "Hart", "Iron", "Kest"),
    ("by", "combe", "dale", "field", "gate", "holm", "ley", "mere", "stow", "worth"),
)
NAMES = [f"{given} {start}{end}" for (start, end), given in product(_FAMILY, _GIVEN)]
Random(0).shuffle(NAMES)


def standings(names=NAMES[:19], rounds=3, **changes):
    sheet = StandingsSheet(
        tournament="Invented Open",
        subtitle=f"Sample data · {len(names)} invented players",
        status="Final, revision 2",
        columns=COLUMNS,
        round_headings=tuple(f"R{number + 1}" for number in range(rounds)),
        lines=tuple(_line(rank, name, len(names), rounds) for rank, name in enumerate(names, start=1)),
        marks=(Mark("M", "modified win"), Mark("B", "bye"), Mark("?", "disputed")),
        notes=(
            "Players are ranked by W, then OP, MOV and SoS. An underlined figure puts a player above the next.",
            "A round shows the result and the opponent's rank, above OP / MOV.",
        ),
        provenance=Provenance(412, HEAD, datetime(2031, 5, 17, 16, 42, 7, tzinfo=UTC)),
    )
    return replace(sheet, **changes)


def _line(rank, name, players, rounds):
    random = Random(rank)
    cells = [_cell(random, players, won=random.random() > rank / (players + 1)) for _ in range(rounds)]
    dropped = rank % 17 == 0 and rounds > 0
    if dropped:
        cells[-1] = None
    wins = sum(cell.won for cell in cells if cell)
    figures = (str(wins), str(rounds - wins), str(4 * wins), f"{137.5 * wins:g}", f"{random.random():.3f}")
    return StandingsLine(str(rank), name, "dropped" * dropped, figures, random.choice([0, 2, 3, None]), tuple(cells))


def _cell(random, players, won):
    if won and random.random() < 0.05:
        return RoundCell("Bye", "", "4 / 175", "B", won=True)
    marks = "M" if won and random.random() < 0.2 else ""
    figures = f"{random.randint(0, 6)} / {random.randint(0, 600) / 2:g}"
    return RoundCell("W" if won else "L", f"v {random.randint(1, players)}", figures, marks, won)
