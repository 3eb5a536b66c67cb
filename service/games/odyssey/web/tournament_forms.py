"""What can be done to the tournament itself from a form."""

from service.games.odyssey.rules.tournament.entrants import PlayerStatus
from service.games.odyssey.web import choices
from service.games.odyssey.web.penalty_form import PENALTY
from service.games.odyssey.web.settings_form import SETTINGS
from service.web.common_forms import COMMON_ACTS
from service.web.event_forms import TOURNAMENT_EVENTS, Act
from service.web.forms import Input, event_from

TOURNAMENT_ACTS = {
    "player_dropped": Act(
        "Drop a player",
        "They keep their results and rank, and are no longer paired.",
        "The player has dropped.",
        lambda at_hand: [choices.player(at_hand.tournament, PlayerStatus.ACTIVE)],
    ),
    "player_rejoined": Act(
        "Let a player rejoin",
        "They are paired again from the next round.",
        "The player has rejoined.",
        lambda at_hand: [choices.player(at_hand.tournament, PlayerStatus.DROPPED)],
    ),
    "table_reserved": Act(
        "Reserve a table",
        "From the next pairing on. It never affects whom they play.",
        "The reservation is stored.",
        lambda at_hand: [
            choices.player(at_hand.tournament, PlayerStatus.ACTIVE, PlayerStatus.DROPPED),
            Input("table", "Table", "number", hint="Left empty, the table is given up.", required=False),
        ],
        previews=False,
        events=lambda values, _: [{"table": None} | event_from(TOURNAMENT_EVENTS, values, type="table_reserved")],
        recurs=True,
        refusals_at={"table_taken": "table"},
    ),
    "penalty_issued": PENALTY,
    "player_barred": Act(
        "Bar a player",
        "For an unpainted force or a late list, say. Void it in the log to lift it.",
        "The player is barred.",
        lambda at_hand: [
            choices.player(at_hand.tournament),
            Input("from", "From", "select", [("cut", "The cut"), ("podium", "The top three")]),
        ],
    ),
    "players_swapped": Act(
        "Swap two players",
        "Their tables must not have begun. Reprint the slips for them.",
        "The players are swapped. Reprint their slips.",
        choices.swap,
    ),
    "late_arrival_seated": Act(
        "Seat a late arrival",
        "Add them as a player first. They take on the bye, or another late arrival.",
        "The late arrival is seated.",
        lambda at_hand: choices.late_arrival(at_hand.tournament),
    ),
    "round_cancelled": Act(
        "Cancel the round",
        "The round and its results are withdrawn, and it can be paired afresh.",
        "The round is cancelled.",
        recurs=True,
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
        lambda at_hand: [choices.table_in_play(at_hand, paused=False)],
        previews=False,
        recurs=True,
    ),
    "clock_resumed": Act(
        "Resume the clock",
        "The other tables are not affected.",
        "The clock is running.",
        lambda at_hand: [choices.table_in_play(at_hand, paused=True)],
        previews=False,
        recurs=True,
    ),
    "extra_time_granted": Act(
        "Give a table extra time",
        "The clock only informs: it never ends a match.",
        "The table has its extra time.",
        lambda at_hand: [choices.table_in_play(at_hand), Input("minutes", "Minutes", "number")],
        previews=False,
    ),
    "settings_changed": SETTINGS,
    **COMMON_ACTS,
}
