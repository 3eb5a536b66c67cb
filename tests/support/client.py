"""The real application on a real database, called in process."""

import re
from copy import copy
from functools import cache

from service.app import create_app, state_of
from service.settings import Settings
from tests.support.armies import ADA, BO, force_json
from tests.support.games import GAMES
from tests.support.pdfs import collapsed_pages
from tests.support.shared_database import played_once

ADMIN_TOKEN = "test-admin-token-0123456789"
T = "/tournaments/open"
M = f"{T}/matches/r1-t1"


def event(kind, **fields):
    return {"type": kind, **fields}


def hit(damage=1, player="ada", bunker=1, **more):
    return event("bunker_hit", player=player, bunker=bunker, damage=damage, **more)


def deployment(player, units):
    return event("deployment_declared", player=player, units=units.split())


def slip(winner, loser, won=(4, 150), lost=(1, 50), kind="slip_submitted", **more):
    scores = {p: {"objective_points": op, "mov": mov} for p, (op, mov) in ((winner, won), (loser, lost))}
    return event(kind, winner=winner, scores=scores, **more)


def void(seq):
    return event("event_voided", target=seq, reason="Entered in error")


def cut_down(actual, like):
    """Only the members that `like` has."""
    if isinstance(like, dict) and isinstance(actual, dict):
        return {key: cut_down(actual[key], like[key]) for key in like if key in actual}
    if isinstance(like, list) and len(like) == len(actual):
        return list(map(cut_down, actual, like))
    return actual


def pdf_text(response, *, with_key=False):
    """The receipt key is random letters, so it could hold whatever a test expects to be absent."""
    assert response.mimetype == "application/pdf"
    text = " ".join(collapsed_pages(response.data))
    return text if with_key else re.sub(r"(?<=Receipt key )\S+", "", text)


@cache
def _routes_and_templates():
    return create_app(None, GAMES, Settings())


def _application(service):
    """It remembers nothing of another test. Making a whole new one would take longer than many tests do."""
    app = copy(_routes_and_templates())
    app.config, app.extensions = copy(app.config), app.extensions | state_of(app, service)
    return app


class Client:
    def __init__(self, service, shared=None, **settings):
        self.service, self.shared, self.token = service, shared, ADMIN_TOKEN
        self.as_opened = (self.token, service.now)
        self.app = create_app(service, GAMES, Settings(**settings)) if settings else _application(service)

    def using(self, token):
        other = copy(self)
        other.token = token
        return other

    def send(self, method, path, body=None, expect=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        content = {"data": body} if isinstance(body, bytes) else {"json": body}
        response = self.app.test_client(use_cookies=False).open(
            f"/api/v1{path}", method=method, headers=headers, **content
        )
        assert expect in (None, response.status_code), response.text
        if response.status_code >= 400:
            assert response.mimetype == "application/problem+json"
        return response

    def fetch(self, path, expect=200):
        return self.send("GET", path, expect=expect)

    def get(self, path, expect=200):
        return self.fetch(path, expect).json

    def post(self, path, body, expect=201):
        return self.send("POST", path, body, expect).json

    def events(self, path, *events, expect=201, dry_run=False, **more):
        return self.post(f"{path}/events{'?dry_run=true' * dry_run}", {"events": events, **more}, expect)

    def seq_of(self, path, *events):
        return self.events(path, *events)["events"][0]["seq"]

    def head(self):
        return self.get(T)["as_of"]

    @played_once
    def registered(self, players="ada bo", tournament="open", level="casual", rules=None, **settings):
        settings.setdefault("seed", 1)  # or the lots and the scenarios would differ from run to run
        self.post(
            "/tournaments",
            {"id": tournament, "name": "Test Open", "level": level, "settings": settings, "format": rules},
        )
        for player in players.split():
            self.post(f"/tournaments/{tournament}/players", {"id": player, "name": player.title()})
        return self

    @played_once
    def paired(self, scenario="bunkers", tournament="open", **settings):
        """Ada plays Bo in match `M`, and Cy plays Di."""
        self.registered("ada bo cy di", tournament, **settings)
        for player in ("ada", "bo"):
            self.send("PUT", f"/tournaments/{tournament}/players/{player}/force", force_json(player), 200)
        self.post(f"/tournaments/{tournament}/rounds", {"scenario": scenario, "tables": [["ada", "bo"], ["cy", "di"]]})
        return self

    @played_once
    def deployed(self, scenario="bunkers", **settings):
        self.paired(scenario, **settings).events(M, deployment("ada", ADA), deployment("bo", BO))
        return self
