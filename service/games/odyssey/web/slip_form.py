"""Reading the desk's form. It is filled in before the players are known, so it names them by seat."""

from hashlib import sha256
from typing import Any

from flask import request
from marshmallow import ValidationError
from werkzeug.datastructures import MultiDict

from reports.slips_view import LETTERS
from service.domain.refusals import Refusal
from service.events.entry import Submission
from service.games.odyssey.rules.match.slip_scores import boxes_of
from service.games.odyssey.rules.match.slips import SlipSubmitted
from service.games.odyssey.rules.match.state import Table
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.web.result_form import MATCH_EVENTS
from service.web import forms

SEATS = ("1", "2")
LETTERED = dict(zip(SEATS, LETTERS, strict=True))
DRAW = "D"
FIGURES = ("objective_points", "mov")


def typed() -> str:
    """An answer to a query holds only for the figures that were queried."""
    names = ("table", "winner", *(f"{seat}/{figure}" for seat in SEATS for figure in FIGURES))
    return " ".join(request.form.get(name, "") for name in names)


def pairings(tournament: Tournament) -> str:
    """Changes when the round does, and when it is paired afresh under the same number."""
    return sha256(repr(tournament.rounds[-1:]).encode()).hexdigest()[:16]


def table_in(tournament: Tournament) -> Table:
    round_, number = tournament.latest_round, request.form.get("table", "").strip()
    if request.form.get("pairings") != pairings(tournament):
        raise Refusal(
            "unknown_table",
            f"The pairings have changed. Check that this slip is from {round_.name} as now paired.",
        )
    for pairing in round_.matches:
        if str(pairing.table) == number.lstrip("0"):
            return tournament.fixtures[pairing.id]
    raise Refusal(
        "unknown_table", f"There is no table {number} in {round_.name}." if number else "Type the table's number."
    )


def submission_for(table: Table) -> Submission:
    seats = dict(zip(SEATS, table.players, strict=True))
    values: forms.Values = MultiDict(
        {
            f"scores/{player}/{figure}": request.form.get(f"{seat}/{figure}", "")
            for seat, player in seats.items()
            for figure in (*FIGURES, *(box.name for box in boxes_of(table)))
        }
    )
    values.setlist("drops", [player for seat, player in seats.items() if seat in request.form.getlist("drops")])
    event = forms.event_from(MATCH_EVENTS, values, type=SlipSubmitted.kind, winner=table.players[0])
    try:
        scores = MATCH_EVENTS.deserialize(event).event.scores
    except ValidationError as error:
        by_player: Any = error.messages_dict["scores"]
    else:
        by_player = {player: {name: [why] for name, why in each.out_of_range(table)} for player, each in scores.items()}
    if faults := {seat: by_player[player] for seat, player in seats.items() if by_player.get(player)}:
        raise ValidationError(faults)
    points = {player: score.objective_points for player, score in scores.items()}
    winner = _winner(table, points)
    submission: Submission = MATCH_EVENTS.deserialize(event | {"winner": winner, "draw": winner is None})
    return submission


def _winner(table: Table, points: dict[str, int]) -> str | None:
    """None for a draw."""
    lettered = dict(zip(LETTERS, table.players, strict=True))
    letter, level = request.form.get("winner", "").strip().upper(), len(set(points.values())) == 1
    if letter in lettered:
        return lettered[letter]
    if table.draws and (letter in (DRAW, "DRAW") or (level and not letter)):
        return None
    if letter or level:
        choices = " or ".join(f"{letter} for {table.names[player]}" for letter, player in lettered.items())
        choices += f", or {DRAW} for a draw" * table.draws
        raise ValidationError({"winner": [f"{'They are level. ' * level}Type {choices}, as ticked on the slip."]})
    return max(points, key=points.__getitem__)
