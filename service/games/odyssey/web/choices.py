"""The players and the tables that a form offers."""

from collections.abc import Iterable

from service.domain.views import Status
from service.games.odyssey.rules.scenarios.index import spec_of
from service.games.odyssey.rules.tournament.cancelling import restorable
from service.games.odyssey.rules.tournament.entrants import PlayerStatus
from service.games.odyssey.rules.tournament.results import standing_result
from service.games.odyssey.rules.tournament.schedule import Stage
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.state import OdysseyContext
from service.web.event_forms import player_input
from service.web.forms import Input, by_name


def player(tournament: Tournament, *statuses: PlayerStatus) -> Input:
    chosen = (each.id for each in tournament.players.values() if each.status in statuses or not statuses)
    return player_input(tournament, chosen)


def table_in_play(context: OdysseyContext, *, paused: bool | None = None) -> Input:
    """`paused` is about the table's own clock, whatever the round's is doing."""
    tournament = context.tournament
    clock = tournament.clocks.get(len(tournament.rounds))
    tables = [
        (match, f"Table {tournament.fixtures[match].number}: {tournament.fixtures[match].billing}")
        for match, status in _statuses(context).items()
        if status is not Status.FINISHED
        and (paused is None or (clock and clock.started_at and paused == clock.is_paused(match)))
    ]
    return Input("match", "Table", "select", tables)


def swap(context: OdysseyContext) -> list[Input]:
    tournament = context.tournament
    statuses, movable = _statuses(context), []
    if _is_swiss(tournament) and Status.PENDING in statuses.values():
        begun = (tournament.fixtures[match] for match, status in statuses.items() if status is not Status.PENDING)
        fixed, unseated = {each for table in begun for each in table.players}, _waiting(tournament)
        movable = [each for each in (*tournament.latest_round.players, *unseated) if each not in fixed]
    options = by_name(tournament.display_names(), movable)
    return [
        Input("players", "Player", "select", options),
        Input("players", "Changes places with", "select", options, differs_from="players"),
    ]


def late_arrival(tournament: Tournament) -> list[Input]:
    names = tournament.display_names()
    waiting = by_name(names, _waiting(tournament))
    sitting_out = filter(tournament.is_active, tournament.latest_round.byes if _is_swiss(tournament) else ())
    byes = [(each, f"{name} (has the bye)") for each, name in by_name(names, sitting_out)]
    opponents = [*byes, *(waiting if len(waiting) > 1 else ())]
    return [
        Input("player", "Late arrival", "select", [*waiting, *(byes if len(byes) > 1 else ())]),
        Input("opponent", "Opponent", "select", opponents, differs_from="player"),
    ]


def cancelled_round(tournament: Tournament) -> Input:
    options = [
        (seq, f"{each.round.title}: {spec_of(each.format, each.round.scenario).title}, cancelled in entry {seq}")
        for seq, each in reversed(restorable(tournament).items())
    ]
    return Input("cancelled_in", "Round", "select", options, options[0][0] if options else "")


def _waiting(tournament: Tournament) -> Iterable[str]:
    if not _is_swiss(tournament):
        return ()
    seated = set(tournament.latest_round.players)
    return [each for each in tournament.active_players() if each not in seated]


def _is_swiss(tournament: Tournament) -> bool:
    return bool(tournament.rounds) and tournament.latest_round.stage is Stage.SWISS


def _statuses(context: OdysseyContext) -> dict[str, Status]:
    """Of the latest round's matches."""
    tournament, results = context.tournament, context.results
    pairings = (pairing for round_ in tournament.rounds[-1:] for pairing in round_.matches)
    return {pairing.id: standing_result(tournament, results, pairing.id).status for pairing in pairings}
