"""Entering a campaign game from paper, without arranging it first."""

from flask import request, url_for

from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.games.microcosmic import commands as microcosmic
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.microcosmic.web import arranging_form, report_form
from service.http.calls import Call
from service.http.event_schemas import one_of
from service.web import forms, once
from service.web.event_forms import context_of
from service.web.once import stored_already
from service.web.pages import CONSOLE, Page, Pages, go_to, render

pages = Pages("recording", MICROCOSMIC)


@pages.form(f"{CONSOLE}/record", Role.JUDGE)
@once.addressed
def new_game(call: Call) -> Page:
    """The query string says who played what, and the form how it went."""
    with call.reading_as(MICROCOSMIC) as live:
        state = live.detached()
    club, context, game = state.tournament, context_of(state), None
    club.require_a_campaign()
    key = once.key(sorted(request.args.items(multi=True)))
    if "player" in request.args:
        with forms.collecting(arranging_form.FORM.refusals_at):
            posted = forms.payload_of(GameArranged, request.args)
            arranged = one_of(GameArranged).deserialize(arranging_form.arranged(posted, request.args, context)).event
            game = microcosmic.as_if_arranged(*call, arranged)
            if forms.posted():
                _refuse_a_game_entered_meanwhile(club, arranged.players)
                report = one_of(GameReported).deserialize(report_form.reported(request.form, game))
                last_seen = state.tournament_stream.timeline.last_seq
                microcosmic.record_game(*call, once.part(key, 0), arranged, report.event, last_seen)
                return go_to("console.overview", done=GameReported.kind)
    inputs = report_form.report_inputs(club, state.results(), game) if game else arranging_form.campaign_inputs(context)
    return stored_already(call, None, key, url_for("console.overview")) or render(
        "microcosmic/record.html", state, terms=game and game.fixture, inputs=inputs
    )


def _refuse_a_game_entered_meanwhile(club: Club, players: list[str]) -> None:
    """The form says how many games there were when it was drawn. Another tab may have recorded this one since."""
    for game in list(club.fixtures.values())[request.form.get("games", 0, type=int) :]:
        if set(game.players) == set(players) and not game.withdrawn:
            raise Refusal(
                "stale_version",
                f"{game.title}, {game.billing}, was stored meanwhile. Press Record again only if this is another game.",
            )
