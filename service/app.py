"""The WSGI application."""

from flask import Flask, Response

from service.api import openapi, problems
from service.api.routes import (
    audit,
    catalogue,
    events,
    forces,
    matches,
    players,
    rounds,
    standings,
    tokens,
    tournaments,
)
from service.api.site import site
from service.commands.service import Service

MAX_BODY_BYTES = 2 * 1024 * 1024
ROUTES = [
    module.routes
    for module in (tournaments, players, forces, catalogue, rounds, events, matches, standings, audit, tokens)
]


def create_app(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.url_map.merge_slashes = False  # a redirect would turn a tool's typo into a second request
    app.extensions["warledger"] = service
    api = openapi.mount(app, ROUTES)
    app.register_blueprint(site(api))
    problems.answer_errors_with_problems(app)
    app.after_request(_forbid_sniffing)
    return app


def describe_api() -> str:
    return openapi.as_yaml(openapi.mount(Flask(__name__), ROUTES))


def _forbid_sniffing(response: Response) -> Response:
    """Answers quote users' text, which a browser must never take for a page."""
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
