"""How a page is declared."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from jinja2 import Template
from werkzeug.wrappers import Response

from service.domain.roles import Role
from service.domain.ruleset import NamedRuleset
from service.http import bodies, cookies, throttles
from service.http.calls import ANYONE, Access, Call, current_service, presenter_of, require_admitted
from service.projections.state import TournamentState
from service.publishing.visitor import is_published
from service.web import forms, guard, polls

TOURNAMENT = "/t/<id:tournament>"
CONSOLE = f"{TOURNAMENT}/console"
OWN = f"{TOURNAMENT}/me"
MATCH = f"{TOURNAMENT}/matches/<id:match>"

Page = ResponseReturnValue
View = Callable[..., Page]


class Pages(Blueprint):
    def __init__(self, name: str, only_for: NamedRuleset | None = None) -> None:
        super().__init__(name, __name__)
        self.only_for = only_for

    def page(self, path: str, access: Access, methods: tuple[str, ...] = ("GET",)) -> Callable[[View], View]:
        """The view gets a `Call`, then the path's other parts by name."""

        def register(view: View) -> View:
            @wraps(view)
            def guarded(**arguments: Any) -> Page:
                service, tournament = current_service(), arguments.pop("tournament", None)
                caller, _ = g.signed_in = cookies.signed_in(service, tournament, access, arguments.get("match"))
                g.actor = caller.actor and caller.actor.id
                require_admitted(access, caller, tournament, "This page")
                if request.method == "POST":
                    guard.check_origin()
                    bodies.limit_fields()
                    if access is not ANYONE:
                        guard.check_csrf(g.signed_in)
                call = Call(service, caller, tournament or "")
                call.require_ruleset(self.only_for)
                return view(call, **arguments)

            self.route(path, methods=methods)(guarded)
            return view

        return register

    def form(self, path: str, access: Access) -> Callable[[View], View]:
        return self.page(path, access, ("GET", "POST"))

    def live(self, path: str, access: Access) -> Callable[[View], View]:
        """A page that shows nothing but the log, so a poll that finds the head unmoved gets 304. The view gets the
        state too."""

        def register(view: View) -> View:
            @wraps(view)
            def conditional(call: Call, **arguments: Any) -> Response:
                draw, match = partial(view, call, **arguments), arguments.get("match")
                is_judge = call.holds(Role.JUDGE)
                is_shared = access in (ANYONE, Role.PLAYER) and not match and not is_published()
                if is_shared and (request.if_none_match or not is_judge):
                    return polls.page_cache().answer(call, draw)
                with throttles.in_turn_to_read(call.caller, call.tournament), call.reading() as state:
                    return polls.conditionally(call, state, match, draw)

            self.page(path, access)(conditional)
            return view

        return register


def render(
    template: str | list[str | Template], state: TournamentState | None = None, **context: object
) -> tuple[str, int]:
    if state:
        tournament = state.tournament
        context |= {
            "id": state.head.tournament,
            "ruleset": state.ruleset,
            "tournament": tournament,
            "names": tournament.display_names(),
        }
    errors = context.setdefault("errors", dict(forms.errors))
    return render_template(template, **context), 422 if errors else 200


def render_standings(state: TournamentState, template: str = "public/standings.html", **context: object) -> Page:
    return render(template, state, sheet=presenter_of(state).standings(state), rows=state.standings().rows, **context)


def go_to(endpoint: str, **values: Any) -> Response:
    return redirect(url_for(endpoint, **values), 303)
