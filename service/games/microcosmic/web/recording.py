"""Entering a campaign game from paper: who played what, what is left of each formation, and who won."""

from dataclasses import replace
from typing import Any

from flask import request, url_for
from flask.typing import ResponseReturnValue
from marshmallow import ValidationError

from service.commands import confirming, lookups, posting
from service.commands.posting import Batch
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.events.corrections import EventVoided
from service.games.microcosmic import commands as microcosmic
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.missions.index import MISSIONS
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.microcosmic.web.choices import MISSION_OPTIONS
from service.games.microcosmic.web.report_form import REPORT, reported, roster_lines
from service.http.calls import Call
from service.http.event_schemas import one_of
from service.web import forms, once
from service.web.forms import NOBODY
from service.web.pages import CONSOLE, MATCH, Pages, go_to, render
from service.web.repeats import stored_already

pages = Pages("recording", MICROCOSMIC)


@pages.form(f"{CONSOLE}/record", Role.JUDGE)
@once.addressed
def new_game(call: Call, tournament: str) -> ResponseReturnValue:
    """The query string says who played what, and the form how it went."""
    service, caller = call.service, call.caller
    with service.reading_as(MICROCOSMIC, caller, tournament) as live:
        state = live.detached()
    state.tournament.require_a_campaign()
    player, opponent, mission = (request.args.get(name, "") for name in ("player", "opponent", "mission"))
    key, players = once.key(player, opponent, mission), []
    errors: forms.Errors = {}
    if "player" in request.args:
        with forms.collecting(errors):
            game = _arranged(state.tournament.free_id("g"), player, opponent, mission)
            posting.post(service, caller, tournament, None, Batch([game]), dry_run=True)
            players = [player, opponent]
            if forms.posted():
                _refuse_a_game_entered_meanwhile(state.tournament, players)
                report, last_seen = reported(players).event, state.tournament_stream.timeline.last_seq
                microcosmic.record_game(service, caller, tournament, once.part(key, 0), game.event, report, last_seen)
                return go_to("console.overview", tournament=tournament, done="game")
    return stored_already(call, tournament, None, key, url_for("console.overview", tournament=tournament)) or render(
        "microcosmic/record.html",
        state,
        terms=None,
        missions=MISSION_OPTIONS,
        mission=MISSIONS.get(mission),
        rosters=roster_lines(state, players),
        replaces=[],
        errors=errors,
    )


@pages.form(f"{MATCH}/record", Role.JUDGE)
@once.addressed
def arranged_game(call: Call, tournament: str, match: str) -> ResponseReturnValue:
    """For a game that was arranged beforehand, or whose report was wrong."""
    errors: forms.Errors = {}
    with call.service.reading_as(MICROCOSMIC, call.caller, tournament) as live:
        view, stream, state = lookups.match_of(live, match), live.match_stream(match), live.detached()
    state.tournament.require_a_campaign()
    terms, key = stream.state.fixture, once.key()
    replaces = [entry.seq for entry in stream.timeline.counted() if isinstance(entry.event, GameReported)]
    if forms.posted() and once.part(key, 0) not in stream.timeline.by_id:
        with forms.collecting(errors):
            if request.form.getlist("replaces", type=int) != replaces:
                raise Refusal("stale_version", "Its report was changed meanwhile. Press Record again to store yours.")
            typed = (forms.event_from(REPORT, request.form, type=EventVoided.kind, target=seq) for seq in replaces)
            voids = [REPORT.deserialize(void) for void in typed]
            batch = [replace(each, id=once.part(key, at)) for at, each in enumerate([*voids, reported(terms.players)])]
            confirming.confirm(call.service, call.caller, tournament, match, batch, stream.timeline.last_seq)
            return go_to("audit.timeline", tournament=tournament, match=match, done="game")
    audit = url_for("audit.timeline", tournament=tournament, match=match)
    return stored_already(call, tournament, match, key, audit) or render(
        "microcosmic/record.html",
        state,
        terms=terms,
        mission=terms.mission,
        winner=view.outcome and (view.winner or NOBODY),
        rosters=roster_lines(state, terms.players, match, view.deployments),
        replaces=replaces,
        errors=errors,
    )


def _arranged(match: str, player: str, opponent: str, mission: str) -> Any:
    if player == opponent:
        raise ValidationError({"opponent": ["Choose another player."]})
    attacker = player if mission in MISSIONS and MISSIONS[mission].has_attacker else None
    sides = [{"players": [player]}, {"players": [opponent]}]
    return one_of(GameArranged).deserialize(
        {"type": GameArranged.kind, "match": match, "mission": mission, "sides": sides, "attacker": attacker}
    )


def _refuse_a_game_entered_meanwhile(club: Club, players: list[str]) -> None:
    """The form says how many games there were when it was drawn. Another tab may have recorded this one since."""
    for game in list(club.fixtures.values())[request.form.get("games", 0, type=int) :]:
        if set(game.players) == set(players) and not game.withdrawn:
            raise Refusal(
                "stale_version",
                f"{game.title}, {game.billing}, was stored meanwhile. Press Record again only if this is another game.",
            )
