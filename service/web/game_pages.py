"""What a game gives to have pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from flask import Blueprint, abort, current_app
from jinja2 import Template

from service.domain.ruleset import NamedRuleset
from service.http.calls import Call
from service.projections.state import M_co, State_co
from service.web.event_forms import EventForm
from service.web.forms import Input
from service.web.pages import Page
from service.web.scoring_page import ScoringPage


@dataclass(frozen=True, kw_only=True)
class GamePages(Generic[State_co, M_co]):
    title: str | None = None  # the game, as people choose it. By default, the ruleset's name
    package: str | None = None  # the one with its `templates` and `static` folders, if it has them
    folder: str = "series"  # of its templates, such as `macros.html`. One that is missing there is the series'
    front: Callable[[Call, State_co], Page]
    player: Callable[[Call, State_co, str], Page]
    own_page: Callable[[Call, State_co, str], Page]  # theirs alone
    console: Callable[[Call, State_co], Page]
    tournament_forms: Mapping[str, EventForm]
    match_forms: Mapping[str, EventForm]
    creation_inputs: Sequence[Input]  # besides the name
    scoring: ScoringPage[State_co, M_co]
    scorers_page: str = "public.front"  # the endpoint that a scorer's token opens, unless it is for one match
    ranks_by_lot: bool = False  # among players who are level, so that its standings mean nothing before play
    script: str | None = None  # in its `static` folder, for every page of its tournaments
    style: str | None = None  # a style sheet, likewise
    notices: Mapping[str, str] = field(default_factory=dict)  # what its pages say after a redirect, by `done`
    own_pages: Sequence[Blueprint] = ()
    admin_links: Mapping[str, str] = field(default_factory=dict)  # buttons on the front page: each one's endpoint
    template_globals: Mapping[str, object] = field(default_factory=dict)

    @property
    def every_notice(self) -> dict[str, str]:
        forms = {**self.tournament_forms, **self.match_forms}
        return {**{name: form.done for name, form in forms.items()}, **self.notices}

    def form(self, name: str, match: str | None) -> EventForm:
        return (self.match_forms if match else self.tournament_forms).get(name) or abort(404)

    def template(self, name: str) -> list[str | Template]:
        return [f"{self.folder}/{name}.html", f"series/{name}.html"]


def pages_of(ruleset: NamedRuleset) -> GamePages:
    pages: GamePages = current_app.extensions["game_pages"][ruleset.id]
    return pages
