"""Deciding what the next round is."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.fields import Id, about
from service.domain.lots import lot
from service.domain.refusals import Fault, Invalid, Refusal
from service.domain.words import counted, listed, spelling, spoken
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.scenarios.index import ALIASES, BUILT_IN, pool_of
from service.games.odyssey.rules.scenarios.scenario import ScenarioSpec
from service.games.odyssey.rules.settings import Level
from service.games.odyssey.rules.tournament import cut
from service.games.odyssey.rules.tournament.results import Results, require_every_result
from service.games.odyssey.rules.tournament.schedule import Round, Stage
from service.games.odyssey.rules.tournament.seating import Pair, by_the_organiser, seated, swapped
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.rules.tournament.swiss import swiss_pairs

BY_HAND = "Set by the organiser"


@dataclass(frozen=True)
class RoundRequest:
    """Without `tables` the service pairs all who are not given a bye. With them, each active player appears
    once, in `tables` or in `byes`."""

    scenario: Annotated[
        Id | None, about("One of the format's `scenarios`. Left out, it is drawn from those not yet played.")
    ] = None
    tables: Annotated[tuple[tuple[Id, Id], ...], Meta(max_length=4096)] | None = None
    byes: Annotated[tuple[Id, ...], Meta(max_length=4096)] = ()
    swaps: Annotated[
        tuple[tuple[Id, Id], ...],
        Meta(max_length=100),
        about("Players who change places, in order, once it is paired."),
    ] = ()


def plan_round(tournament: Tournament, results: Results, request: RoundRequest) -> Round:
    named = _named(tournament.format, ALIASES.get(request.scenario, request.scenario)) if request.scenario else None
    require_every_result(tournament, results, before="pairing the next round", to_pair=True)
    number = len(tournament.rounds) + 1
    stage = tournament.plan.stage_of(number)
    if stage is None:
        raise Refusal(
            "no_more_rounds",
            f"The last round has been played, after {counted(number - 1, 'round')}. Finalize the tournament.",
        )
    scenario = _scenario(tournament, named)
    slots = cut.next_slots(tournament, results) if stage is Stage.CUT else ()
    if slots:
        pairs, byes = cut.cut_pairs(tournament, slots)
        _check_it_is_the_bracket(request, pairs, byes)
    elif request.tables is not None:
        pairs, byes = _by_hand(tournament, request)
    else:
        pairs, byes = swiss_pairs(tournament, results, sitting_out=set(request.byes))
        byes |= {tournament.require_active(player).id: BY_HAND for player in request.byes}
    for swap in request.swaps:
        for player in swap:
            tournament.require_active(player)
        pairs, byes = swapped(tournament, pairs, byes, swap)
    return Round(number, stage, scenario, seated(tournament, number, pairs, slots=slots), tuple(byes), byes, slots)


def _by_hand(tournament: Tournament, request: RoundRequest) -> tuple[list[Pair], dict[str, str]]:
    tables = request.tables or ()
    seats = Counter([*(player for table in tables for player in table), *request.byes])
    for player, times in seats.items():
        entrant = tournament.require_active(player)
        if times > 1:
            raise Refusal("seated_twice", f"{entrant.label} is seated {times} times. Each player appears once.")
    if missing := [tournament.players[player].label for player in tournament.active_players() if player not in seats]:
        raise Refusal(
            "not_seated",
            f"There is no table or bye for {listed(missing)}. Seat them or drop them, or let Warledger pair the round.",
        )
    if not seats:
        remedy = "Check players in" if tournament.awaited() else "Register players"
        raise Refusal("too_few_players", f"There is nobody to pair. {remedy} first.")
    return [by_the_organiser(tournament, table, BY_HAND) for table in tables], dict.fromkeys(request.byes, BY_HAND)


def _check_it_is_the_bracket(request: RoundRequest, pairs: list[Pair], walkovers: dict[str, str]) -> None:
    asked = sorted(map(sorted, request.tables or ())), sorted(request.byes)
    by_hand = request.tables is not None or bool(request.byes)
    if request.swaps or (by_hand and asked != (sorted(sorted(pair.players) for pair in pairs), sorted(walkovers))):
        raise Refusal("bracket_fixed", "The bracket decides who meets in the cut. Publish it as it is.")


def _scenario(tournament: Tournament, named: ScenarioSpec | None) -> str:
    played, pool = Counter(round_.scenario for round_ in tournament.rounds), pool_of(tournament.format)
    fewest = min(played[scenario.id] for scenario in pool)
    freshest = [scenario for scenario in pool if played[scenario.id] == fewest]
    if named is None:
        number = len(tournament.rounds) + 1
        return min(freshest, key=lambda scenario: lot(tournament.settings.seed, "scenario", number, scenario.id)).id
    if played[named.id] and not fewest and tournament.level is not Level.CASUAL:
        raise Refusal(
            "scenario_repeated",
            f"{named.title} has been played, and none repeats while another is unused. "
            f"Choose {listed((each.title for each in freshest), 'or')}.",
        )
    return named.id


def _named(format_: Format, name: str) -> ScenarioSpec:
    """By its id, or else by its title: `domination` is a format's own Domination, if that replaces the built-in one."""
    pool = pool_of(format_)
    by_title = (each for each in pool if spelling(each.title) == spelling(spoken(name)))
    if found := next((each for each in pool if each.id == name), None) or next(by_title, None):
        return found
    if name in BUILT_IN or name in format_.scenario:
        titles = listed((each.title for each in pool), "or")
        raise Refusal("scenario_not_in_format", f"{format_.name} does not play that scenario. Choose {titles}.")
    raise Invalid([Fault("/scenario", f"Must be one of: {', '.join(format_.scenarios)}.")])
