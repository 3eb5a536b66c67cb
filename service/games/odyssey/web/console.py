"""The organiser's console: the round at a glance, and pairing."""

from collections.abc import Iterator

from flask import redirect, request

from service.domain.roles import Role
from service.games.odyssey.api.rounds import print_slips_with_tokens
from service.games.odyssey.commands import forces, rounds
from service.games.odyssey.presenters.bracket import has_bracket
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.scenarios.index import pool_of, spec_of
from service.games.odyssey.rules.tournament.planning import RoundRequest
from service.games.odyssey.rules.tournament.results import tables_and_results
from service.games.odyssey.rules.tournament.warnings import left_out
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web.next_step import next_step
from service.games.odyssey.web.rounds import round_page
from service.http.addresses import url_for_phones
from service.http.calls import Call
from service.http.queries import Paperwork
from service.schemas.derived import request_schema
from service.web import forms, once
from service.web.offering import offers
from service.web.pages import CONSOLE, Page, Pages, go_to, render

pages = Pages("pairing", ODYSSEY)


def overview(call: Call, state: OdysseyState) -> Page:
    number = request.args.get("round", type=int)
    round_ = round_page(state, call.service.now(), rounds.round_of(state, number) if number else None)
    return render(
        "odyssey/console.html",
        state,
        round=round_,
        step=next_step(state),
        disputes=rounds.disputes_for(state, call.caller),
        warnings=ODYSSEY.warnings(state.tournament, state.results()),
        offers=offers(call, state),
        phones=url_for_phones(),
        has_bracket=has_bracket(state),
        has_forces=bool(forces.with_forces(state.tournament)),
    )


@pages.form(f"{CONSOLE}/pair", Role.ORGANISER)
def pair(call: Call) -> Page:
    """The round's number and the preview's choices are in the address. So publishing sends the same choices, and
    coming back to the page never offers the round after."""
    with call.reading_as(ODYSSEY) as state:
        version, due = state.head.seq, len(state.tournament.rounds) + 1
        warnings = ODYSSEY.warnings(state.tournament, state.results())
    if state.tournament.final:
        return go_to("console.overview")
    number = request.args.get("number", type=int)
    if number is None or number > due:
        return redirect(once.this_page(number=due), 303)
    if 0 < number < due:
        return render("odyssey/published.html", state, round=state.tournament.rounds[number - 1])
    swapped = request.args.getlist("swap")
    swaps = [list(swap) for swap in zip(swapped[::2], swapped[1::2], strict=False) if all(swap)]
    unfinished = forms.Values({"swap": swapped[2 * len(swaps) :]})
    if any(unfinished.getlist("swap")):
        forms.errors["swap"] = "Choose both players of a swap."
    preview = None
    with forms.collecting({"scenario_repeated": "scenario", "scenario_not_in_format": "scenario"}):
        wanted: RoundRequest = forms.load(request_schema(RoundRequest), request.args, swaps=swaps)
        if forms.posted():
            with forms.collecting():
                seen = request.form.get("version", 0, type=int)
                rounds.pair_round(*call, wanted, expected_version=seen)
                return go_to("console.overview", done="published")
            with call.reading_as(ODYSSEY) as state:
                if len(state.tournament.rounds) >= due:  # by a second tap, while this one waited
                    return render("odyssey/published.html", state, round=state.tournament.rounds[due - 1], errors={})
        preview = rounds.pair_round(*call, wanted, dry_run=True)
    played, format_ = {round_.scenario for round_ in state.tournament.rounds}, state.tournament.format
    return render(
        "odyssey/pair.html",
        state,
        preview=preview,
        title=preview and preview.title,
        scenario=preview and spec_of(format_, preview.scenario),
        scenarios=[
            (scenario.id, scenario.title + " (played)" * (scenario.id in played)) for scenario in pool_of(format_)
        ],
        number=due,
        swaps=swaps,
        unfinished=unfinished,
        version=version,
        warnings=dict.fromkeys((*left_out(state.tournament), *_open_contests(state), *warnings)),
    )


def _open_contests(state: OdysseyState) -> Iterator[str]:
    for table, result in tables_and_results(state.tournament, state.results()):
        if result.contests:
            yield f"{table.title} is still contested. If its result changes, this round will not be paired again."


@pages.page(f"{CONSOLE}/rounds/<int(max=999999):number>/slips.pdf", Role.ORGANISER, ("POST",))
def slips_with_codes(call: Call, number: int) -> Page:
    return print_slips_with_tokens(call, number, **forms.load(Paperwork, request.args))
