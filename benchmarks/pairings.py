"""Pairing a large field, beside networkx on the narrowest graph that Warledger ever matches that field on."""

from statistics import median

import networkx

from benchmarks.comparing import interleaved, ratio, times, timing
from benchmarks.fields import Field
from service.domain.pairing import FIRST_WINDOW, in_line, pair_swiss, weighted_edges
from service.games.odyssey.rules.tournament.planning import RoundRequest, plan_round
from service.games.odyssey.rules.tournament.swiss import contenders

PLAYERS, ROUNDS_PLAYED = 1024, 7


def measure():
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
