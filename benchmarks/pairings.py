"""Pairing a large field: beside networkx on each player's nearest neighbours; with clubmates apart and fresh tables,
beside the same field with neither; and where neighbours will not do, as a request to a real server."""

import os
import re
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from statistics import median

import networkx

from benchmarks.comparing import interleaved, ratio, times, timing
from benchmarks.fields import Field
from benchmarks.hosting import serving
from service.domain.pairing import in_line, pair_swiss
from service.domain.players import MAX_PLAYERS
from service.events.entry import Submission
from service.games.odyssey.rules.match.slip_scores import SlipScore
from service.games.odyssey.rules.match.slips import ResultRuled
from service.games.odyssey.rules.tournament.planning import RoundRequest, plan_round
from service.games.odyssey.rules.tournament.rounds import RoundPaired
from service.games.odyssey.rules.tournament.swiss import contenders

PLAYERS, ROUNDS_PLAYED, NEIGHBOURS = 1024, 7, 8
CLUBS = {
    "3 clubs": lambda number: "AAABC"[number % 5],
    "clubs of 4": lambda number: f"Club {number // 4}",
}


def measure():
    yield from _beside_networkx()
    for players in (PLAYERS, 4 * PLAYERS):
        for clubs, club_of in CLUBS.items():
            yield f"Clubs apart, fresh tables: {players:,} in {clubs}", _beside_neither(players, club_of)
    yield f"Pairing {MAX_PLAYERS:,} after one double loss and byes", _on_a_server(_after_a_double_loss())


def _after_a_double_loss():
    """The two are alone on no wins, and have met."""
    field = Field(MAX_PLAYERS)
    one, other, *rest = field.state.tournament.players
    round_ = plan_round(field.state.tournament, {}, RoundRequest(tables=((one, other),), byes=tuple(rest)))
    ruling = ResultRuled(None, dict.fromkeys((one, other), SlipScore(0, Decimal(0))))
    field.writer.submit(Submission(RoundPaired(round_)))
    field.writer.submit(Submission(ruling, reason="Neither came"), round_.matches[0].id)
    return field


def _on_a_server(field):
    """By a worker that has first to read the tournament from the database."""
    with serving([field.writer]) as server:
        before = _cpu_seconds(server)
        assert server.send("POST", f"{field.path}/rounds", {"byes": []}).status == 201
        return f"{_cpu_seconds(server) - before:.2f} s of CPU; the worker peaks at {_peak_megabytes(server):.0f} MB"


def _cpu_seconds(server):
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in server.pids())
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def _peak_megabytes(server):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in server.pids())
    return max(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) * 1024 / 1e6


def _beside_neither(players, club_of):
    """Summed over every round after the first, so that a slow one cannot hide."""
    field, seconds = Field(players, club_of=club_of, clubs_apart=ROUNDS_PLAYED + 1, fresh_tables=True), []
    for _ in range(ROUNDS_PLAYED):
        state = field.played_on_paper(1).state
        both = state.tournament
        neither = replace(both, settings=replace(both.settings, clubs_apart=0, fresh_tables=False))
        found = interleaved(
            {
                "both": timing(plan_round, both, state.results(), RoundRequest()),
                "neither": timing(plan_round, neither, state.results(), RoundRequest()),
            },
            turns=3,
        )
        seconds.append((median(found["both"]), median(found["neither"])))
    ours, theirs = map(sum, zip(*seconds, strict=True))
    return f"{times(ours / theirs)} the time with neither; the slowest round {max(seconds)[0] * 1000:,.0f} ms"


def _beside_networkx():
    state = Field(PLAYERS).played_on_paper(ROUNDS_PLAYED).state
    field = contenders(state.tournament, state.results())
    line = in_line(field)
    graph = _of_neighbours(line)
    theirs = [(line[a], line[b]) for a, b in networkx.max_weight_matching(graph, maxcardinality=True)]
    assert _cost(pair_swiss(field).pairs) <= _cost(theirs)

    seconds = interleaved(
        {
            "Warledger": timing(pair_swiss, field),
            "with ranking and seating": timing(plan_round, state.tournament, state.results(), RoundRequest()),
            "networkx": timing(networkx.max_weight_matching, graph, True),
        },
        turns=3,
    )
    for name, found in seconds.items():
        yield f"Pairing {PLAYERS:,} players: {name}", f"{median(found) * 1000:,.0f} ms"
    yield "  faster than networkx", times(ratio(seconds["networkx"], seconds["Warledger"]))


def _of_neighbours(line):
    """The heavier an edge, the better: no rematch, then close scores, then near in the line."""
    graph = networkx.Graph()
    for a, one in enumerate(line):
        for b, other in enumerate(line[a + 1 : a + 1 + NEIGHBOURS], a + 1):
            rematches, spread = _cost([(one, other)])
            graph.add_edge(a, b, weight=(2 - rematches) * 10**12 - spread * 10**5 - (b - a))
    return graph


def _cost(pairs):
    return sum(other.id in one.met for one, other in pairs), sum((one.score - other.score) ** 2 for one, other in pairs)
