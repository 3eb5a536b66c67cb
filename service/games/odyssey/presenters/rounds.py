"""A round's pairings and match slips."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from reports.pairings_view import NameLine, PairingsSheet, TableLine
from reports.slips_view import Slip, SlipsSheet
from service.domain.words import counted, listed, normalised, spelling, unaccented
from service.games.odyssey.rules.scenarios.index import pool_of
from service.games.odyssey.rules.scenarios.scenario import ScenarioSpec
from service.games.odyssey.rules.tournament.schedule import Pairing, Round, Stage
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyState
from service.presenters.common import provenance
from service.presenters.surnames import surname_first

DRAW_NOTE = "Level objective points are a draw, unless one force was completely destroyed."


class NameOrder(StrEnum):
    NAME = "name"
    SURNAME = "surname"


def pairings_sheet(state: OdysseyState, round_: Round, order: NameOrder = NameOrder.NAME) -> PairingsSheet:
    tournament = state.tournament
    names, scenario = tournament.display_names(), tournament.scenario_of(round_)
    no_table, planned = ("Bye", tournament.plan.swiss_rounds) if round_.stage is Stage.SWISS else ("–", None)
    by_table = [
        *(TableLine(str(p.table), names[p.players[0]], names[p.players[1]], p.why) for p in round_.matches),
        *(TableLine(no_table, names[player], "", why) for player, why in round_.bye_reasons.items()),
    ]
    clubs = _clubs_of_namesakes(tournament)

    def seat(label: str, table: str, opponent: str) -> NameLine:
        name = surname_first(label) if order is NameOrder.SURNAME else label
        return NameLine(name, table, opponent, normalised("NFC", unaccented(name)), clubs.get(label, ""))

    by_name = (
        seat(label, line.table, opponent)
        for line in by_table
        for label, opponent in ((line.first, line.second), (line.second, line.first))
        if label
    )
    return PairingsSheet(
        tournament=tournament.name,
        round=f"{round_.title} of {planned}" if planned else round_.title,
        heading=f"Pairings: {scenario.title}",
        subtitle=f"{counted(len(round_.matches), 'table')} · {tournament.clocks[round_.number].rules}",
        by_table=tuple(by_table),
        by_name=tuple(sorted(by_name, key=lambda line: line.key)),
        notes=(scenario.scoring, _in_every_scenario(scenario)),
        provenance=provenance(state),
        order=f"By {order}",
    )


def _clubs_of_namesakes(tournament: Tournament) -> dict[str, str]:
    """By label."""
    entrants = tournament.players.values()
    bearers = Counter(spelling(entrant.name) for entrant in entrants)
    return {entrant.label: entrant.club or "" for entrant in entrants if bearers[spelling(entrant.name)] > 1}


def slips_sheet(
    state: OdysseyState, round_: Round, pairings: Sequence[Pairing], links: Mapping[str, str]
) -> SlipsSheet:
    """`links` are for QR codes, by match."""
    tournament = state.tournament
    names = tournament.display_names()
    return replace(
        _blank(state, tournament.scenario_of(round_), draws=tournament.has_draws(round_)),
        round=round_.title,
        slips=tuple(
            Slip(str(p.table), (names[p.players[0]], names[p.players[1]]), links.get(p.id, "")) for p in pairings
        ),
    )


def spare_slips(state: OdysseyState, round_: Round | None) -> list[SlipsSheet]:
    """For one round, or else for each scenario of the format, since their tie-breakers differ."""
    if round_:
        return [slips_sheet(state, round_, (), {})]
    format_ = state.tournament.format
    return [_blank(state, scenario, draws=format_.scoring.draws) for scenario in pool_of(format_)]


def _blank(state: OdysseyState, scenario: ScenarioSpec, *, draws: bool) -> SlipsSheet:
    _, *tie_breakers = scenario.begun().deciders()
    lower = listed(tie_breaker.words for tie_breaker in tie_breakers if not tie_breaker.higher_wins)
    return SlipsSheet(
        tournament=state.tournament.name,
        round="",
        scenario=scenario.title,
        scoring=(scenario.scoring, _in_every_scenario(scenario)),
        figures=("Objective points", "MOV"),
        tie_figures=tuple(breaker.words[0].upper() + breaker.words[1:] for breaker in tie_breakers if not draws),
        tie_note=DRAW_NOTE
        if draws
        else f"The first that differs decides: higher wins, but lower for {lower}. All level: roll 2D6.",
        draws=draws,
        slips=(),
        provenance=provenance(state),
    )


def _in_every_scenario(scenario: ScenarioSpec) -> str:
    bonus = f", with +{scenario.destruction_bonus} OP" * bool(scenario.destruction_bonus)
    return (
        f"Last on the board wins{bonus} ({scenario.cap} OP at most). "
        f"MOV is {scenario.full_mov} less surviving enemy PV, cripples at half."
    )
