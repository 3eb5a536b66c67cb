"""Putting the pages into the application."""

from datetime import datetime
from typing import Any

from flask import Blueprint, Flask, Response, g, render_template, request
from jinja2 import StrictUndefined

from reports.qr import qr
from reports.tables_view import are_figures
from service.commands.access import PUBLIC
from service.domain.registry import RULESETS
from service.domain.roles import Role
from service.domain.words import counted, figure, spoken
from service.http import problems
from service.web import audit, console, form_page, guard, home, public, registering, registry, tokens
from service.web.forms import Input, by_name
from service.web.once import nonce, this_page
from service.web.polls import PageCache

# What a page says when a redirect's `done` names it.
NOTICES = {
    **{name: text for look in registry.LOOKS.values() for name, text in look.every_notice.items()},
    "none_added": "Everyone on that sheet was registered already.",
    "namesake": "Added, though somebody else has that name. If it was a mistake, open the player and remove them.",
    "restored": "The log is restored. Tokens are not part of it, so issue new ones.",
    "revoked": "The token is revoked.",
    "added": "Added.",
    "created_before": "That was stored already, with the choices first made. For another, press New tournament.",
    "stored_already": "That was stored already, so nothing was added.",
}


def mount(app: Flask) -> None:
    app.register_blueprint(
        Blueprint("web", __name__, template_folder="templates", static_folder="static", static_url_path="/static")
    )
    for pages in (
        *(each.pages for each in (home, public, console, registering, tokens, form_page, audit)),
        *registry.PAGES,
    ):
        app.register_blueprint(pages)
    for game in ("odyssey", "microcosmic"):
        folders = {"template_folder": "templates", "static_folder": "static", "static_url_path": f"/static/{game}"}
        app.register_blueprint(Blueprint(game, f"service.games.{game}.web", **folders))  # type: ignore[arg-type]
    app.extensions["page_cache"] = PageCache()
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters |= {"figure": figure, "spoken": spoken, "counted": counted, "clock_time": _clock_time}
    app.jinja_env.globals |= registry.TEMPLATE_GLOBALS | {
        "Input": Input,
        "qr": qr,
        "zip": zip,
        "nonce": nonce,
        "this_page": this_page,
        "can": _can,
        "csrf": _csrf,
        "by_name": by_name,
        "are_figures": are_figures,
        "macros_of": lambda ruleset: app.jinja_env.select_template(registry.LOOKS[ruleset.id].template("macros")),
        "LOOKS": registry.LOOKS,
        "RULESETS": RULESETS,
        "NOTICES": NOTICES,
    }
    app.after_request(guard.harden)
    app.after_request(_problem_as_page)  # runs first


def _can(role: str, tournament: str | None = None) -> bool:
    caller = g.signed_in.caller if "signed_in" in g else PUBLIC
    return bool(caller.holds(Role(role), tournament))


def _csrf() -> str:
    return guard.csrf_token(g.signed_in.token)


def _clock_time(moment: datetime) -> str:
    return f"{moment.astimezone():%a %d %b, %H:%M}"


def _problem_as_page(response: Response) -> Response:
    """A person gets a page where a program gets a problem."""
    from_a_browser = "text/html" in request.headers.get("Accept", "") and not request.path.startswith("/api/")
    if response.mimetype != problems.MEDIA_TYPE or not from_a_browser:
        return response
    problem: Any = response.json
    response.set_data(render_template("problem.html", problem=problem, errors={}))
    response.mimetype = "text/html"
    return response
