"""What can be done to the tournament itself from a form."""

from service.games.odyssey.rules.tournament.cancelling import RoundRestored
from service.games.odyssey.rules.tournament.entrants import PlayerStatus
from service.games.odyssey.rules.tournament.players import TableReserved
from service.games.odyssey.state import OdysseyContext
from service.games.odyssey.web import choices
from service.games.odyssey.web.format_forms import FORMAT_FORMS
from service.games.odyssey.web.numbers_form import NUMBERS
from service.games.odyssey.web.penalty_form import PENALTY
from service.games.odyssey.web.scenario_form import SCENARIO
from service.games.odyssey.web.settings_form import SETTINGS
from service.web.common_forms import COMMON_FORMS
from service.web.event_forms import EventForm, QuickForm, player_input
from service.web.forms import Input, payload_of

TOURNAMENT_FORMS: dict[str, EventForm[OdysseyContext]] = {
    "player_dropped": EventForm(
        "Drop a player",
        "They keep their results and rank, and are no longer paired.",
        "The player has dropped.",
        lambda context: [choices.player(context.tournament, PlayerStatus.ACTIVE)],
    ),
    "player_rejoined": EventForm(
        "Let a player rejoin",
        "They are paired again from the next round.",
        "The player has rejoined.",
        lambda context: [choices.player(context.tournament, PlayerStatus.DROPPED)],
    ),
    "player_checked_in": QuickForm(
        "Check a player in",
        "They are paired from the next round to be paired, and ranked.",
        "The player is checked in.",
        lambda context: [player_input(context.tournament, context.tournament.awaited())],
    ),
    "table_reserved": QuickForm(
        "Reserve a table",
        "From the next pairing on. It never affects whom they play.",
        "The reservation is stored.",
        lambda context: [
            choices.player(context.tournament, PlayerStatus.ACTIVE, PlayerStatus.DROPPED),
            Input("table", "Table", "number", hint="Left empty, the table is given up.", required=False),
        ],
        events=lambda values, _: [{"table": None} | payload_of(TableReserved, values)],
        refusals_at={"table_taken": "table"},
    ),
    "penalty_issued": PENALTY,
    "player_barred": EventForm(
        "Bar a player",
        "For an unpainted force or a late list, say. Void it in the log to lift it.",
        "The player is barred.",
        lambda context: [
            choices.player(context.tournament),
            Input("from", "From", "select", [("cut", "The cut"), ("podium", "The top three")]),
        ],
    ),
    "players_swapped": EventForm(
        "Swap two players",
        "Their tables must not have begun. Reprint the slips for them.",
        "The players are swapped. Reprint their slips.",
        choices.swap,
    ),
    "late_arrival_seated": EventForm(
        "Seat a late arrival",
        "Add them or check them in first. They take on the bye, or another late arrival. Two byes can also play each "
        "other.",
        "The late arrival is seated.",
        lambda context: choices.late_arrival(context.tournament),
    ),
    "round_cancelled": EventForm(
        "Cancel the round",
        "Its tables, their results and its clock are withdrawn, and its printed slips and codes stop working. Drops "
        "stay. You can then pair it afresh, or undo this with “Bring back a cancelled round” on the console.",
        "The round is cancelled.",
        recurs=True,
    ),
    "round_restored": EventForm(
        "Bring back a cancelled round",
        "Its tables, their results and its clock come back, and its printed slips work again.",
        "The round is back.",
        lambda context: [choices.cancelled_round(context.tournament)],
        events=lambda values, context: [payload_of(RoundRestored, values, round=len(context.tournament.rounds) + 1)],
        recurs=True,
    ),
    "clock_started": QuickForm("Start the clock", "Set-up comes first, and then play.", "The clock is running."),
    "clock_paused": QuickForm(
        "Pause the clock",
        "The other tables are not affected.",
        "The clock is paused.",
        lambda context: [choices.table_in_play(context, paused=False)],
    ),
    "clock_resumed": QuickForm(
        "Resume the clock",
        "The other tables are not affected.",
        "The clock is running.",
        lambda context: [choices.table_in_play(context, paused=True)],
    ),
    "extra_time_granted": EventForm(
        "Give a table extra time",
        "The clock only informs: it never ends a match.",
        "The table has its extra time.",
        lambda context: [choices.table_in_play(context), Input("minutes", "Minutes", "number")],
        previews=False,
    ),
    "settings_changed": SETTINGS,
    **FORMAT_FORMS,
    "format_changed": NUMBERS,
    "scenario_defined": SCENARIO,
    **COMMON_FORMS,
}
