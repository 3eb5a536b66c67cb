"""The standings PDF, from the state to the bytes, beside a bare ReportLab table of the same text."""

from io import BytesIO
from statistics import median

from reportlab.lib.pagesizes import A4, landscape
from reportlab.platypus import SimpleDocTemplate, Table

from benchmarks.comparing import interleaved, ratio, times, timing
from benchmarks.fields import Field
from reports.standings import render_standings
from tests.support.games import GAMES

ROUNDS = 5


def measure():
    for players in (64, 1024):
        state = Field(players).played_on_paper(ROUNDS).state
        rows = [_as_text(line) for line in GAMES.presenters[state.ruleset.id].standings(state).lines]
        seconds = interleaved({"Warledger": timing(_print, state), "a bare table": timing(_bare_table, rows)})
        for name, found in seconds.items():
            yield f"Standings PDF, {players:,} players: {name}", f"{median(found) * 1000:,.0f} ms"
        yield "  against the bare table", times(ratio(*seconds.values()))


def _print(state):
    render_standings(GAMES.presenters[state.ruleset.id].standings(state))


def _as_text(line):
    return [line.rank, line.name, *line.figures, *(f"{c.result} {c.opponent} {c.figures}" for c in line.rounds)]


def _bare_table(rows):
    SimpleDocTemplate(BytesIO(), pagesize=landscape(A4)).build([Table(rows, repeatRows=1)])
