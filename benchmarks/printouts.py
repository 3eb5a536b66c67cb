"""The standings PDF, from the state to the bytes, beside a bare ReportLab table of the same text. In CPU time."""

from io import BytesIO
from itertools import product
from statistics import median
from time import process_time

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, landscape
from reportlab.platypus import SimpleDocTemplate, Table

from benchmarks.comparing import interleaved, ratio, times, timing
from benchmarks.fields import Field
from reports.standings import render_standings
from tests.support.games import GAMES

ROUNDS = 5
TURNS = 21  # a small sheet takes so little time that its figure needs many


def measure():
    rl_config.useA85 = 0  # or the bare table would also be encoded as ASCII, which is slow
    for players, is_final in product((8, 19, 40, 64, 1024), (False, True)):
        field = Field(players, club_of=lambda number: f"Club {number % 12}").played_on_paper(ROUNDS)
        state, kind = (field.finished().state, "Final standings") if is_final else (field.state, "Standings")
        rows = [_as_text(line) for line in GAMES.presenters[state.ruleset.id].standings(state).lines]
        ours, bare = timing(_print, state, clock=process_time), timing(_bare_table, rows, clock=process_time)
        seconds = interleaved({"Warledger": ours, "a bare table": bare}, TURNS)
        for name, found in seconds.items():
            yield f"{kind} PDF, {players:,} players: {name}", f"{median(found) * 1000:,.1f} ms"
        yield "  against the bare table", times(ratio(*seconds.values()))


def _print(state):
    render_standings(GAMES.presenters[state.ruleset.id].standings(state))


def _as_text(line):
    rounds = (f"{cell.result} {cell.opponent} {cell.figures}" for cell in line.rounds)
    return [line.rank, line.name, line.club, *line.figures, *rounds]


def _bare_table(rows):
    SimpleDocTemplate(BytesIO(), pagesize=landscape(A4)).build([Table(rows, repeatRows=1)])
