"""Pairing a large field, beside networkx on the narrowest graph that Warledger ever matches that field on,
and with clubmates apart and fresh tables, beside the same field with neither."""

from dataclasses import replace
from statistics import median

import networkx

from benchmarks.comparing import interleaved, ratio, times, timing
from benchmarks.fields import Field
from service.domain.pairing import FIRST_WINDOW, in_line, pair_swiss, weighted_edges
from service.games.odyssey.rules.tournament.planning import RoundRequest, plan_round
from service.games.odyssey.rules.tournament.swiss import contenders

PLAYERS, ROUNDS_PLAYED = 1024, 7
CLUBS = {
    "3 clubs": lambda number: "AAABC"[number % 5],
    "clubs of 4": lambda number: f"Club {number // 4}",
}


def measure():
    yield from _beside_networkx()
    for players in (PLAYERS, 4 * PLAYERS):
        for clubs, club_of in CLUBS.items():
            yield f"Clubs apart, fresh tables: {players:,} in {clubs}", _beside_neither(players, club_of)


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
    line, graph = in_line(field), networkx.Graph()
    graph.add_weighted_edges_from(weighted_edges(FIRST_WINDOW, line, []))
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


def _cost(pairs):
    return sum(other.id in one.met for one, other in pairs), sum((one.score - other.score) ** 2 for one, other in pairs)
