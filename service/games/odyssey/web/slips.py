"""Typing in paper slips: table, figures, Enter, next."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from flask import request

from service.commands import posting
from service.commands.posting import Batch
from service.domain.refusals import NotAllowed
from service.domain.roles import Role
from service.games.odyssey.rules.match.oddities import queries
from service.games.odyssey.rules.match.result import Cause, describe, describe_drops
from service.games.odyssey.rules.match.slips import SlipSubmitted
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web import slip_form
from service.games.odyssey.web.result_form import DRAW, REFUSALS_AT, box_inputs
from service.games.odyssey.web.rounds import round_page
from service.http.calls import Call
from service.web import forms
from service.web.pages import TOURNAMENT, Page, Pages, go_to, render

pages = Pages("slips", ODYSSEY)

_REFUSALS_AT = REFUSALS_AT | dict.fromkeys(("slip_exists", "match_withdrawn", "unknown_table"), "table")


@dataclass
class TypedSlip:
    queries: Sequence[str] = ()
    table: Table | None = None
    replacement: dict[str, object] = field(default_factory=dict)  # what was typed, for a judge to put over the slip


@pages.live(f"{TOURNAMENT}/slips", Role.SCORER)
def enter(call: Call, state: OdysseyState) -> Page:
    return _page(call, state, TypedSlip())


@pages.page(f"{TOURNAMENT}/slips", Role.SCORER, ("POST",))
def store(call: Call) -> Page:
    attempt = TypedSlip()
    with forms.collecting(_REFUSALS_AT):
        with call.reading_as(ODYSSEY) as state:
            table = attempt.table = slip_form.table_in(state.tournament)
            if call.caller.match not in (None, table.id):
                raise NotAllowed(
                    "other_match", f"You are signed in for another table. Take table {table.number}'s slip to the desk."
                )
            match = state.match(table.id)
        batch = Batch([slip_form.submission_for(table)])
        slip = batch.events[0].event
        assert isinstance(slip, SlipSubmitted)
        if _is_stored(slip, match):  # sent twice, or from two desks
            return go_to("slips.enter", saved=table.id)
        if match.slip:
            attempt.replacement = _as_replacement(slip)
        posting.post(*call, table.id, batch, dry_run=True)  # refusals come first
        attempt.queries = list(queries(state.tournament, match, slip))
        if not attempt.queries or ("sure" in request.form and request.form.get("queried") == slip_form.typed()):
            posting.post(*call, table.id, batch)
            return go_to("slips.enter", saved=table.id)
    with call.reading_as(ODYSSEY) as state:
        return _page(call, state, attempt)


def _is_stored(slip: SlipSubmitted, match: Match) -> bool:
    same_drops = set(match.slip_drops) == set(slip.drops)
    return same_drops and match.slip is not None and match.slip.agrees_with(slip.result(match.fixture))


def _as_replacement(slip: SlipSubmitted) -> dict[str, object]:
    figures = {
        f"scores/{player}/{name}": getattr(score, name)
        for player, score in slip.scores.items()
        for name in (*slip_form.FIGURES, *score.boxes)
    }
    return {"winner": slip.winner or DRAW, "drops": slip.drops, "preview": 1, **figures}


def _page(call: Call, state: OdysseyState, attempt: TypedSlip) -> Page:
    round_, caller = round_page(state, call.service.now()), call.caller
    in_play = round_.tiles if round_ and not state.tournament.final else []
    return render(
        "odyssey/slips.html",
        state,
        round=round_,
        tiles=[tile for tile in in_play if caller.match in (None, tile.pairing.id)],
        seats=slip_form.LETTERED,
        draws=round_ and state.tournament.has_draws(round_.round),
        boxes=box_inputs(state.tournament.fixtures[in_play[0].pairing.id], slip_form.LETTERED) if in_play else [],
        may_drop=caller.actor and not caller.actor.is_slip_code,
        attempt=attempt,
        typed=slip_form.typed(),
        saved=_saved(state),
        is_disputed=any(
            Cause.LOG in each.result.causes for each in in_play if each.pairing.id == request.args.get("saved")
        ),
        pairings=slip_form.pairings(state.tournament),
    )


def _saved(state: OdysseyState) -> str | None:
    table = state.tournament.fixtures.get(request.args.get("saved", ""))
    if not (table and (match := state.match(table.id)).slip):
        return None
    result = describe(table, match.slip)
    return f"Table {table.number} is stored: {result}.{describe_drops(table, match.slip_drops)}"
