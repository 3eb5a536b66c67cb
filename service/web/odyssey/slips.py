"""Typing in paper slips: table, figures, Enter, next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue
from marshmallow import ValidationError
from werkzeug.datastructures import MultiDict

from service.api.endpoints import Call
from service.commands import posting
from service.commands.posting import Batch
from service.events.entry import Submission
from service.projections.ledger import Ledger
from service.rules.odyssey.match.oddities import oddities
from service.rules.odyssey.match.report import describe, describe_scores
from service.rules.odyssey.match.slips import SlipSubmitted
from service.rules.odyssey.match.state import Table
from service.rules.odyssey.match.view import MatchView
from service.rules.odyssey.ruleset import ODYSSEY
from service.rules.refusals import Refusal
from service.rules.roles import Role
from service.rules.views import Source, Status
from service.web import forms
from service.web.acts import MATCH_EVENTS
from service.web.odyssey.rounds import round_page
from service.web.pages import TOURNAMENT, Pages, go_to, render

pages = Pages("slips", ODYSSEY)

SEATS = ("1", "2")  # the form is filled in before the players are known, so it names them by seat
FIGURES = ("objective_points", "mov")
_REFUSALS_AT = {
    "slip_impossible": "winner",
    "slip_exists": "table",
    "match_withdrawn": "table",
    "unknown_table": "table",
}


@dataclass
class Attempt:
    errors: forms.Errors = field(default_factory=dict)
    queries: Sequence[str] = ()
    table: Table | None = None
    replacement: dict[str, Any] = field(default_factory=dict)  # what was typed, for a judge to put over a stored slip


@pages.live(f"{TOURNAMENT}/slips", Role.SCORER)
def enter(call: Call, ledger: Ledger) -> ResponseReturnValue:
    return _page(call, ledger, Attempt())


@pages.page(f"{TOURNAMENT}/slips", Role.SCORER, ("POST",))
def store(call: Call, tournament: str) -> ResponseReturnValue:
    attempt = Attempt()
    with forms.collecting(attempt.errors, _REFUSALS_AT):
        with call.service.reading(call.caller, tournament) as ledger:
            table = attempt.table = _table(ledger)
            stored: MatchView = ledger.match_view(table.id)
            active = set(ledger.tournament.active_players())
        batch = Batch([_submission(table)])
        slip = batch.events[0].event
        assert isinstance(slip, SlipSubmitted)
        if stored.slip:
            typed = {f"scores/{p}/{name}": getattr(slip.scores[p], name) for p in table.players for name in FIGURES}
            attempt.replacement = {"winner": slip.winner, "drops": slip.drops, "preview": 1, **typed}
        if stored.slip == slip.result(table) and not active & {*slip.drops}:  # sent twice, or from two desks
            return go_to("slips.enter", tournament=tournament, saved=table.id)
        preview: MatchView = posting.post(call.service, call.caller, tournament, table.id, batch, dry_run=True).match
        attempt.queries = [*oddities(table, slip), *_conflicts(table, stored, preview)]
        if not attempt.queries or ("sure" in request.form and request.form.get("queried") == _typed()):
            posting.post(call.service, call.caller, tournament, table.id, batch)
            return go_to("slips.enter", tournament=tournament, saved=table.id)
    with call.service.reading(call.caller, tournament) as ledger:
        return _page(call, ledger, attempt)


def _page(call: Call, ledger: Ledger, attempt: Attempt) -> ResponseReturnValue:
    saved, table = None, ledger.tournament.fixtures.get(request.args.get("saved"))
    if table and (slip := ledger.match_view(table.id).slip):
        saved = f"Table {table.number} is stored: {describe(table, slip.winner, slip.scores)}."
    round_ = round_page(ledger, call.service.now())
    return render(
        "odyssey/slips.html",
        ledger,
        round=round_,
        attempt=attempt,
        errors=attempt.errors,
        typed=_typed(),
        saved=saved,
        pairings=_pairings(ledger),
    )


def _typed() -> str:
    """An answer to a query holds only for the figures that were queried."""
    names = ("table", "winner", *(f"{seat}/{figure}" for seat in SEATS for figure in FIGURES))
    return " ".join(request.form.get(name, "") for name in names)


def _pairings(ledger: Ledger) -> str:
    """Changes when the round does, and when it is paired afresh under the same number."""
    return sha256(repr(ledger.tournament.rounds[-1:]).encode()).hexdigest()[:16]


def _table(ledger: Ledger) -> Table:
    round_, typed = ledger.tournament.latest_round, request.form.get("table", "").strip()
    if request.form.get("pairings") != _pairings(ledger):
        raise Refusal(
            "unknown_table",
            f"The pairings have changed. Check that this slip is from round {round_.number} as it now stands.",
        )
    for pairing in round_.matches:
        if str(pairing.table) == typed.lstrip("0"):
            table: Table = ledger.tournament.fixtures[pairing.id]
            return table
    raise Refusal(
        "unknown_table", f"Round {round_.number} has no table {typed}." if typed else "Type the table's number."
    )


def _submission(table: Table) -> Submission:
    seats = dict(zip(SEATS, table.players, strict=True))
    values: forms.Values = MultiDict(
        {
            f"scores/{player}/{figure}": request.form.get(f"{seat}/{figure}", "")
            for seat, player in seats.items()
            for figure in FIGURES
        }
    )
    values.setlist("drops", [player for seat, player in seats.items() if seat in request.form.getlist("drops")])
    event = forms.event_from(MATCH_EVENTS, values, type=SlipSubmitted.kind, winner=table.players[0])
    try:
        scores = MATCH_EVENTS.deserialize(event).event.scores
    except ValidationError as error:
        by_player: Any = error.messages_dict["scores"]
        raise ValidationError(
            {seat: by_player[player] for seat, player in seats.items() if player in by_player}
        ) from None
    points = {player: score.objective_points for player, score in scores.items()}
    ticked = request.form.get("winner", "").strip()
    if ticked not in seats and (ticked or len(set(points.values())) == 1):
        raise ValidationError(
            {"winner": ["Type 1 or 2." if ticked else "They are level. Type 1 or 2, as ticked on the slip."]}
        )
    winner = seats.get(ticked) or max(points, key=points.__getitem__)
    submission: Submission = MATCH_EVENTS.deserialize(event | {"winner": winner})
    return submission


def _conflicts(table: Table, before: MatchView, match: MatchView) -> list[str]:
    if before.status is Status.AWAITING_ROLL_OFF and any(
        score.objective_points != before.scores[player].objective_points for player, score in match.scores.items()
    ):
        return [f"The table's own log ended level: {describe_scores(table, before.scores)}."]
    if match.status is Status.DISPUTED and match.logged:
        logged = describe(table, match.logged.winner, match.logged.scores)
        return [f"The table's own log says otherwise: {logged}. Storing this slip opens a dispute."]
    return (
        []
        if match.source is Source.SLIP
        else [f"A {match.source} has decided this match, and will stand over the slip."]
    )
