"""What can be done to one match from a form."""

from typing import Any

from service.rules.odyssey.match.slips import SlipSubmitted
from service.rules.odyssey.match.state import Match
from service.rules.words import figure
from service.web.acts import MATCH_EVENTS, VOID, Act, MatchAtHand, in_place
from service.web.forms import NOBODY, Input, Values, event_from


def _result(at_hand: MatchAtHand, *nobody: tuple[str, str]) -> list[Input]:
    """Filled in from the finished log if there is one, since that is what a replacement usually should say."""
    match: Match = at_hand.state
    known = match.logged_result() or match.slip
    inputs = [
        Input(
            "winner",
            "Winner",
            "select",
            [*match.fixture.names.items(), *nobody],
            known and known.winner,
            "Filled in from the log." if match.decision else "",
        )
    ]
    for player, name in match.fixture.names.items():
        for field, label, kind in (("objective_points", "objective points", "number"), ("mov", "MOV", "decimal")):
            value = figure(getattr(known.scores[player], field)) if known else ""
            inputs.append(Input(f"scores/{player}/{field}", f"{name}: {label}", kind, value=value))
    return inputs


def _ruling(values: Values, _at_hand: MatchAtHand) -> list[dict[str, Any]]:
    event = event_from(MATCH_EVENTS, values, type="result_ruled")
    return [event | {"winner": None} if event.get("winner") == NOBODY else event]


def _replacement_slip(values: Values, at_hand: MatchAtHand) -> list[dict[str, Any]]:
    old = [entry.seq for entry in at_hand.timeline.counted() if isinstance(entry.event, SlipSubmitted)]
    voids = [event_from(MATCH_EVENTS, values, type="event_voided", target=seq) for seq in old]
    return [*voids, event_from(MATCH_EVENTS, values, type="slip_submitted")]


MATCH_ACTS = {
    "event_voided": VOID,
    "insert": Act(
        "Correct the log",
        "The action counts as if it had been entered at that point.",
        "The correction is stored.",
        events=lambda values, _: in_place(event_from(MATCH_EVENTS, values), values),
    ),
    "slip_submitted": Act(
        "Enter or replace the slip",
        "An earlier one stays in the log, voided.",
        "The slip is stored.",
        _result,
        events=_replacement_slip,
        refusals_at={"slip_impossible": "winner"},
    ),
    "result_ruled": Act(
        "Rule on the result",
        "A ruling stands over both the slip and the log.",
        "The ruling is stored.",
        lambda at_hand: _result(at_hand, (NOBODY, "Nobody: both lose")),
        events=_ruling,
    ),
    "match_forfeited": Act(
        "Record a forfeit",
        "Leaving or conceding gives the opponent a full win; not showing, a modified win.",
        "The forfeit is stored.",
        lambda at_hand: [
            Input("player", "Who forfeits", "select", list(at_hand.state.fixture.names.items())),
            Input(
                "cause", "Why", "select", [("no_show", "Did not show"), ("left_table", "Left the table, or conceded")]
            ),
        ],
    ),
}
