"""Putting the pages into the application."""

from collections.abc import Mapping
from datetime import datetime

from flask import Flask, Response, current_app, g, render_template, request
from jinja2 import StrictUndefined, pass_context
from jinja2.runtime import Context

from reports.qr import qr
from reports.tables_view import are_figures
from reports.text.units import as_unit
from service.commands.access import PUBLIC
from service.commands.maintenance import TRACES_REMAIN
from service.domain.roles import Role
from service.domain.ruleset import Rulesets
from service.domain.words import counted, figure, spoken
from service.http import cookies, problems
from service.web import (
    audit,
    console,
    deleting,
    door,
    entering,
    forgetting,
    form_page,
    guard,
    home,
    phones,
    public,
    publishing,
    receipts,
    registering,
    scoring,
    static_files,
    tokens,
    webhooks,
)
from service.web.forms import Input, as_text, as_typed, by_name
from service.web.game_pages import GamePages, pages_of
from service.web.isolating import IsolatingTemplate
from service.web.once import nonce, this_page
from service.web.plain_pages import plain_pages

# What a page says when a redirect's `done` names it.
NOTICES = {
    "none_added": "Nobody was added: each name was registered already, or not ticked.",
    "namesake": "Added, though somebody else has that name. If it was a mistake, open the player and remove them.",
    "restored": "The log is restored. Tokens are not part of it, so issue new ones.",
    "added": "Added.",
    "signed_up": "You are signed up. This page is yours alone, and this phone remembers it.",
    "new_card": "Their earlier card and phones no longer work. This is their new code.",
    "door_closed": "Sign-up is closed, and its code no longer works. Those who signed up keep their pages.",
    "deleted": "The tournament is deleted.",
    "deleted_with_traces": f"The tournament is deleted. {TRACES_REMAIN}",
    "created_before": "That was stored already, with the choices first made. For another, press New tournament.",
    "stored_already": "That was stored already, so nothing was added.",
}


def mount(app: Flask, rulesets: Rulesets, own_pages: Mapping[str, GamePages]) -> None:
    """A game that has no pages of its own gets plain ones."""
    games = {ruleset.id: own_pages.get(ruleset.id) or plain_pages(ruleset) for ruleset in rulesets}
    app.extensions["game_pages"] = games
    static_files.mount(app, {game.folder: game.package for game in games.values() if game.package})
    for module in (
        home,
        public,
        phones,
        door,
        console,
        registering,
        tokens,
        form_page,
        scoring,
        entering,
        audit,
        receipts,
        publishing,
        forgetting,
        webhooks,
        deleting,
    ):
        app.register_blueprint(module.pages)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.template_class = IsolatingTemplate
    app.jinja_env.filters |= {"figure": figure, "spoken": spoken, "counted": counted, "clock_time": _clock_time}
    app.jinja_env.filters["as_unit"] = as_unit
    notices, admin_links = dict(NOTICES), dict[str, str]()
    for game in games.values():
        for pages in game.own_pages:
            app.register_blueprint(pages)
        app.jinja_env.globals.update(game.template_globals)
        notices |= game.every_notice
        admin_links |= game.admin_links
    app.jinja_env.globals |= {
        "Input": Input,
        "qr": qr,
        "zip": zip,
        "nonce": nonce,
        "this_page": this_page,
        "can": _can,
        "csrf": _csrf,
        "has_own_page": _has_own_page,
        "by_name": by_name,
        "as_typed": as_typed,
        "as_text": as_text,
        "are_figures": are_figures,
        "pages_of": pages_of,
        "macros_of": lambda ruleset: app.jinja_env.select_template(pages_of(ruleset).template("macros")),
        "RULESETS": rulesets,
        "NOTICES": notices,
        "ADMIN_LINKS": admin_links,
    }
    app.url_defaults(_same_tournament)
    app.after_request(guard.harden)
    app.after_request(_problem_as_page)  # runs first


def _same_tournament(endpoint: str, values: dict[str, object]) -> None:
    """A link stays in the tournament of the page that it is on, unless it names another."""
    if "tournament" not in values and current_app.url_map.is_endpoint_expecting(endpoint, "tournament"):
        values["tournament"] = (request.view_args or {})["tournament"]


def _can(role: str, tournament: str | None = None) -> bool:
    caller = g.signed_in.caller if "signed_in" in g else PUBLIC
    return bool(caller.holds(Role(role), tournament))


def _has_own_page(tournament: str) -> bool:
    """Also for an organiser who plays. Never for the public, whose pages are shared."""
    return "signed_in" in g and g.signed_in.caller.actor and cookies.of_player(tournament) in request.cookies


def _csrf() -> str:
    return guard.csrf_token(g.signed_in.token)


@pass_context
def _clock_time(page: Context, moment: datetime) -> str:
    """In the tournament's time zone, or else the laptop's."""
    zone = page["tournament"].occasion.zone if "tournament" in page else None
    return f"{moment.astimezone(zone):%a %d %b, %H:%M}"


def _problem_as_page(response: Response) -> Response:
    """A person gets a page where a program gets a problem."""
    is_problem = response.content_type == problems.MEDIA_TYPE
    if is_problem and "text/html" in request.headers.get("Accept", "") and not request.path.startswith("/api/"):
        response.set_data(render_template("problem.html", problem=response.json, errors={}))
        response.mimetype = "text/html"
    return response
