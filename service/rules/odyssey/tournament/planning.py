"""Deciding what the next round is."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.rules.fields import Id, about
from service.rules.lots import lot
from service.rules.odyssey.scenarios.catalogue import SCENARIO_NAMED, SCENARIOS, ScenarioId
from service.rules.odyssey.settings import Level
from service.rules.odyssey.tournament.results import Reports, require_every_result
from service.rules.odyssey.tournament.schedule import Pairing, Round, Stage
from service.rules.odyssey.tournament.state import Tournament
from service.rules.refusals import Refusal
from service.rules.words import counted, listed


@dataclass(frozen=True)
class RoundRequest:
    """Each active player appears once, in `tables` or in `byes`."""

    scenario: Annotated[ScenarioId | None, about("Left out, it is drawn from those not yet played.")] = None
    tables: Annotated[tuple[tuple[Id, Id], ...], Meta(max_length=4096)] = ()
    byes: Annotated[tuple[Id, ...], Meta(max_length=4096)] = ()


def plan_round(tournament: Tournament, reports: Reports, request: RoundRequest) -> Round:
    require_every_result(tournament, reports, before="pairing the next round")
    number, last = len(tournament.rounds) + 1, tournament.plan.swiss_rounds
    if last is not None and number > last:
        raise Refusal("no_more_rounds", f"All {counted(last, 'round')} have been played.")
    _check_everyone_is_seated_once(tournament, request)
    matches = tuple(Pairing(f"r{number}-t{table}", table, players) for table, players in enumerate(request.tables, 1))
    return Round(number, Stage.SWISS, _scenario(tournament, request.scenario), matches, request.byes)


def _check_everyone_is_seated_once(tournament: Tournament, request: RoundRequest) -> None:
    seats = Counter([*(player for table in request.tables for player in table), *request.byes])
    for player, times in seats.items():
        entrant = tournament.player(player)
        if not tournament.is_active(player):
            raise Refusal("not_active", f"{entrant.name} is {entrant.status}, and cannot be paired.")
        if times > 1:
            raise Refusal("seated_twice", f"{entrant.name} is seated {times} times. Each player appears once.")
    if missing := [tournament.players[player].name for player in tournament.active_players() if player not in seats]:
        raise Refusal("not_seated", f"There is no table or bye for {listed(missing)}. Seat them, or drop them first.")
    if not seats:
        raise Refusal("too_few_players", "There is nobody to pair. Register players first.")


def _scenario(tournament: Tournament, named: str | None) -> str:
    played = Counter(round_.scenario for round_ in tournament.rounds)
    fewest = min(played[scenario.id] for scenario in SCENARIOS)
    freshest = [scenario.id for scenario in SCENARIOS if played[scenario.id] == fewest]
    if named is None:
        number = len(tournament.rounds) + 1
        return min(freshest, key=lambda scenario: lot(tournament.settings.seed, "scenario", number, scenario))
    scenario = SCENARIO_NAMED[named]
    if played[scenario.id] and not fewest and tournament.level is not Level.CASUAL:
        raise Refusal(
            "scenario_repeated",
            f"{scenario.title} has been played, and none repeats while another is unused. "
            f"Choose {listed(freshest, 'or')}.",
        )
    return scenario.id
