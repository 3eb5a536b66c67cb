"""What can be done to the tournament itself from a form."""

from datetime import datetime
from typing import Any

from marshmallow import ValidationError

from service.printouts.odyssey.standings import METRIC_WORDS
from service.rules.odyssey.tournament.entrants import Offence, PlayerStatus
from service.rules.odyssey.tournament.state import Tournament
from service.web.acts import COMMON_ACTS, TOURNAMENT_EVENTS, Act
from service.web.forms import Input, Values, by_name, event_from

OFFENCES = {
    Offence.SLOW_PLAY_WARNING: "Slow-play warning (disqualifies after a game loss for slow play)",
    Offence.GAME_LOSS: "Game loss (one match)",
    Offence.INVALID_LIST: "Invalid list (loses every match so far, and plays on)",
    Offence.TAMPERING: "Tampering (loses every match and bye, and is disqualified)",
    Offence.MISCONDUCT: "Misconduct (disqualified; finished results stand)",
}


def _player(
    tournament: Tournament, name: str = "player", label: str = "Player", status: PlayerStatus | None = None
) -> Input:
    chosen = (player for player, entrant in tournament.players.items() if status in (None, entrant.status))
    return Input(name, label, "select", by_name(tournament.display_names(), chosen))


def _matches(tournament: Tournament, rounds: slice) -> list[tuple[str, str]]:
    tables = (
        tournament.fixtures[pairing.id] for round_ in reversed(tournament.rounds[rounds]) for pairing in round_.matches
    )
    return [
        (table.id, f"Round {table.round}, table {table.number}: {' v '.join(table.names.values())}") for table in tables
    ]


def _table(tournament: Tournament) -> Input:
    return Input("match", "Table", "select", _matches(tournament, slice(-1, None)))


def _penalty(tournament: Tournament) -> list[Input]:
    return [
        _player(tournament),
        Input("offence", "Offence", "select", list(OFFENCES.items())),
        Input(
            "match",
            "For a game loss: which match",
            "select",
            _matches(tournament, slice(None)),
            hint="Left empty, it is the player's latest.",
            required=False,
        ),
        Input(
            "cause",
            "For a game loss: why",
            "select",
            [("slow_play", "Slow play"), ("other", "Something else")],
            required=False,
        ),
    ]


def _penalty_event(values: Values, tournament: Tournament) -> list[dict[str, Any]]:
    event = event_from(TOURNAMENT_EVENTS, values, type="penalty_issued")
    if event.get("offence") != Offence.GAME_LOSS:
        return [event]
    if "cause" not in event:  # slow play counts toward disqualification, so it is never assumed here
        raise ValidationError({"cause": ["Say whether it is for slow play."]})
    return [{"match": match} | event for match in tournament.matches_of(event.get("player", ""))[-1:]] or [event]


def _late_arrival(tournament: Tournament) -> list[Input]:
    names, round_ = tournament.display_names(), tournament.latest_round
    seated = set(round_.players)
    waiting = [(player, names[player]) for player in tournament.active_players() if player not in seated]
    opponents = [*((player, f"{names[player]} (has the bye)") for player in round_.byes), *waiting]
    return [Input("player", "Late arrival", "select", waiting), Input("opponent", "Opponent", "select", opponents)]


def _local(moment: datetime | None) -> str:
    return f"{moment.astimezone():%Y-%m-%dT%H:%M}" if moment else ""


def _settings(tournament: Tournament) -> list[Input]:
    settings, metrics = tournament.settings, list(METRIC_WORDS.items())
    halves = [("exact", "Exact (22.5)"), ("up", "Rounded up"), ("down", "Rounded down")]
    readers = [("false", "Anyone who can reach this laptop"), ("true", "Only those with a token")]
    unless = "Left empty, it stays as it is."
    return [
        Input(
            "settings/swiss_rounds",
            "Swiss rounds",
            "number",
            value=settings.swiss_rounds,
            hint=f"Planned: {tournament.plan.swiss_rounds or 'any number'}. {unless}",
            required=False,
        ),
        Input(
            "settings/cut_size",
            "Size of the cut",
            "number",
            value=settings.cut_size,
            hint=f"Planned: {tournament.plan.cut_size or 'none'}. 0 for none, or 2, 4, 8, …",
            required=False,
        ),
        *(
            Input("settings/ranking", label, "select", metrics, metric)
            for label, metric in zip(
                ("Rank by", "then by", "and then by", "and last by"), settings.ranking, strict=True
            )
        ),
        Input("settings/starts_at", "Starts at", "datetime-local", value=_local(settings.starts_at), required=False),
        Input(
            "settings/lists_due",
            "Lists are due",
            "datetime-local",
            value=_local(settings.lists_due),
            hint="At tournament level. By default, three days before the start.",
            required=False,
        ),
        Input("settings/half_pv", "Half of a crippled unit's odd PV", "select", halves, settings.half_pv),
        Input("settings/private", "Who may read", "select", readers, str(settings.private).lower()),
    ]


TOURNAMENT_ACTS = {
    "player_dropped": Act(
        "Drop a player",
        "They keep their results and rank, and are no longer paired.",
        "The player has dropped.",
        lambda tournament: [_player(tournament, status=PlayerStatus.ACTIVE)],
    ),
    "player_rejoined": Act(
        "Let a player rejoin",
        "They are paired again from the next round.",
        "The player has rejoined.",
        lambda tournament: [_player(tournament, status=PlayerStatus.DROPPED)],
    ),
    "table_reserved": Act(
        "Reserve a table",
        "From the next pairing on. It never affects whom they play.",
        "The reservation is stored.",
        lambda tournament: [
            _player(tournament),
            Input("table", "Table", "number", hint="Left empty, the table is given up.", required=False),
        ],
        previews=False,
        events=lambda values, _: [{"table": None} | event_from(TOURNAMENT_EVENTS, values, type="table_reserved")],
        refusals_at={"table_taken": "table"},
    ),
    "penalty_issued": Act(
        "Issue a penalty",
        "It can be voided later, from the log.",
        "The penalty is issued.",
        _penalty,
        events=_penalty_event,
        refusals_at={"not_at_table": "match"},
    ),
    "player_barred": Act(
        "Bar a player",
        "For an unpainted force or a late list, say. Void it in the log to lift it.",
        "The player is barred.",
        lambda tournament: [
            _player(tournament),
            Input("from", "From", "select", [("cut", "The cut"), ("podium", "The top three")]),
        ],
    ),
    "players_swapped": Act(
        "Swap two players",
        "Their tables must not have begun. Reprint the slips for them.",
        "The players are swapped. Reprint their slips.",
        lambda tournament: [_player(tournament, "players", label) for label in ("Player", "Changes places with")],
    ),
    "late_arrival_seated": Act(
        "Seat a late arrival",
        "Add them as a player first. They take on the bye, or another late arrival.",
        "The late arrival is seated.",
        _late_arrival,
    ),
    "round_cancelled": Act(
        "Cancel the round",
        "The round and its results are withdrawn, and it can be paired afresh.",
        "The round is cancelled.",
    ),
    "clock_started": Act(
        "Start the clock",
        "10 minutes of set-up, then 80 of play.",
        "The clock is running.",
        previews=False,
        recurs=True,
    ),
    "clock_paused": Act(
        "Pause the clock",
        "The other tables are not affected.",
        "The clock is paused.",
        lambda tournament: [_table(tournament)],
        previews=False,
        recurs=True,
    ),
    "clock_resumed": Act(
        "Resume the clock",
        "The other tables are not affected.",
        "The clock is running.",
        lambda tournament: [_table(tournament)],
        previews=False,
        recurs=True,
    ),
    "extra_time_granted": Act(
        "Give a table extra time",
        "The clock only informs: it never ends a match.",
        "The table has its extra time.",
        lambda tournament: [_table(tournament), Input("minutes", "Minutes", "number")],
        previews=False,
    ),
    "settings_changed": Act(
        "Change the settings",
        "They hold for the whole tournament.",
        "The settings are changed.",
        _settings,
        refusals_at={"rounds_paired": "settings/swiss_rounds"},
    ),
    **COMMON_ACTS,
}
