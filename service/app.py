"""The WSGI application."""

import mimetypes
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from service.api import endpoints
from service.api.routes import (
    audit,
    events,
    feed,
    forgetting,
    matches,
    phones,
    players,
    publishing,
    receipts,
    rulesets,
    standings,
    tokens,
    tournaments,
    webhooks,
)
from service.api.routes.rulesets import RulesetView
from service.api.site import site
from service.commands.service import Service
from service.game import Game, Games
from service.http import bodies, monitoring, problems
from service.http.throttles import Throttles
from service.publishing.archives import Archives
from service.settings import Settings
from service.web import site as web
from service.web.polls import PageCache

# Python takes these from Windows's registry, where another program may have set .js to text/plain.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}

ROUTES = [
    module.routes
    for module in (
        rulesets,
        tournaments,
        players,
        phones,
        events,
        matches,
        standings,
        publishing,
        audit,
        receipts,
        forgetting,
        feed,
        webhooks,
        tokens,
    )
]


class Application(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook is async. Flask would inspect each of them at every request."""
        return func


def create_app(
    service: Service, games: Games, settings: Settings, network_urls: Callable[[], list[str]] = list
) -> Flask:
    """`network_urls` says where phones can reach a server that is being used from its own machine."""
    for suffix, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Application(__name__, static_folder=None)
    app.config.update(PUBLIC_URL=settings.public_url, NETWORK_URLS=network_urls)
    app.url_map.merge_slashes = False  # a redirect would turn a tool's typo into a second request
    app.extensions.update(
        state_of(app, service),
        presenters=games.presenters,
        announcers=games.announcers,
        ruleset_views=[_ruleset_view(game) for game in games.all],
    )
    monitoring.monitor(app)
    bodies.limit_bodies(app)
    endpoints.mount(app, routes_of(games), games.rulesets)
    app.register_blueprint(site(partial(describe_api, games)))
    problems.answer_errors_with_problems(app)
    web.mount(app, games.rulesets, {game.id: game.pages for game in games.all if game.pages})
    if settings.cors_origins:
        # Never with credentials: a tool sends its token, and no other site gets the use of the cookie.
        exposed = ["ETag", "Retry-After", "X-Request-ID"]
        CORS(app, resources="/api/*", origins=list(settings.cors_origins), expose_headers=exposed)
    if proxies := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies, x_host=proxies)  # type: ignore[method-assign]
    return app


def state_of(app: Flask, service: Service) -> dict[str, object]:
    """What an application remembers from one request to the next, but for its metrics."""
    return {"warledger": service, "throttles": Throttles(), "site_archives": Archives(app), "page_cache": PageCache()}


def describe_api(games: Games) -> str:
    from service.api import openapi  # flask-smorest is slow to import, and nothing else needs it

    return openapi.describe(routes_of(games), games.rulesets)


def routes_of(games: Games) -> list[endpoints.Routes]:
    return [*ROUTES, *(routes for game in games.all for routes in game.routes)]


def _ruleset_view(game: Game) -> RulesetView:
    streams = (game.ruleset.match_events, game.ruleset.tournament_events) if game.ruleset else ()
    events = ([kind.kind for kind in kinds] for kinds in streams)
    return RulesetView(game.id, game.name, game.summary, game.ruleset is not None, *events)
