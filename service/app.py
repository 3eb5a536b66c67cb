"""The WSGI application."""

from collections.abc import Callable

from flask import Flask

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
from service.web import site as web

MAX_BODY_BYTES = 2 * 1024 * 1024
ROUTES = [
    module.routes
    for module in (tournaments, players, forces, catalogue, rounds, events, matches, standings, audit, tokens)
]


def create_app(service: Service, public_url: str | None = None, network_urls: Callable[[], list[str]] = list) -> Flask:
    """QR codes lead to `public_url`, or else to where the request came to, or else to the first of `network_urls`."""
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, PUBLIC_URL=public_url, NETWORK_URLS=network_urls)
    app.url_map.merge_slashes = False  # a redirect would turn a tool's typo into a second request
    app.extensions["warledger"] = service
    api = openapi.mount(app, ROUTES)
    app.register_blueprint(site(api))
    problems.answer_errors_with_problems(app)
    web.mount(app)
    return app


def describe_api() -> str:
    return openapi.as_yaml(openapi.mount(Flask(__name__), ROUTES))
