"""A round's pairings and match slips."""

from collections.abc import Mapping, Sequence

from reports.pairings_view import NameLine, PairingsSheet, TableLine
from reports.slips_view import Slip, SlipsSheet
from service.domain.words import counted, listed
from service.games.odyssey.rules.scenarios.index import SCENARIO_NAMED
from service.games.odyssey.rules.tournament.schedule import Pairing, Round, Stage
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyState
from service.presenters.common import alphabetical, provenance

EVERY_SCENARIO = "Last on the board wins, with +1 OP (4 at most). MOV is 250 less surviving enemy PV, cripples at half."


def pairings_sheet(state: OdysseyState, round_: Round) -> PairingsSheet:
    tournament: Tournament = state.tournament
    names, scenario = tournament.display_names(), SCENARIO_NAMED[round_.scenario]
    no_table = "Bye" if round_.stage is Stage.SWISS else "–"
    by_table = [
        *(TableLine(str(p.table), names[p.players[0]], names[p.players[1]], p.why) for p in round_.matches),
        *(TableLine(no_table, names[player], "", why) for player, why in round_.bye_reasons.items()),
    ]
    by_name = [
        NameLine(name, line.table, opponent)
        for line in by_table
        for name, opponent in ((line.first, line.second), (line.second, line.first))
        if name
    ]
    return PairingsSheet(
        tournament=tournament.name,
        heading=f"{round_.title} pairings: {scenario.title}",
        subtitle=f"{counted(len(round_.matches), 'table')} · 10 minutes of set-up, then 80 of play",
        by_table=tuple(by_table),
        by_name=tuple(sorted(by_name, key=lambda line: alphabetical(line.name))),
        notes=(scenario.scoring, EVERY_SCENARIO),
        provenance=provenance(state),
    )


def slips_sheet(
    state: OdysseyState, round_: Round, pairings: Sequence[Pairing], links: Mapping[str, str]
) -> SlipsSheet:
    """`links` are for QR codes, by match."""
    tournament: Tournament = state.tournament
    names, scenario = tournament.display_names(), SCENARIO_NAMED[round_.scenario]
    _, *tie_breakers = scenario().deciders()
    lower = listed(tie_breaker.words for tie_breaker in tie_breakers if not tie_breaker.higher_wins)
    return SlipsSheet(
        tournament=tournament.name,
        round=round_.title,
        scenario=scenario.title,
        scoring=(scenario.scoring, EVERY_SCENARIO),
        figures=("Objective points", "MOV"),
        tie_figures=tuple(breaker.words[0].upper() + breaker.words[1:] for breaker in tie_breakers),
        tie_note=f"The first that differs decides: higher wins, but lower for {lower}. All level: roll 2D6.",
        slips=tuple(
            Slip(str(p.table), p.id, (names[p.players[0]], names[p.players[1]]), links.get(p.id, "")) for p in pairings
        ),
        provenance=provenance(state),
    )
