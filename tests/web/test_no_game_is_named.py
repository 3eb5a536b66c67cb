"""The import rules cannot see into templates and scripts."""

import re
from dataclasses import fields
from pathlib import Path

import pytest

import service.web
from service.domain.tournament import BaseTournament
from service.domain.views import MatchOutline
from tests.support.games import RULESETS


def test_shared_pages_name_no_game_and_none_of_its_endpoints(api):
    views = api.app.view_functions
    endpoints = [name for name, view in views.items() if view.__module__.startswith("service.games.")]
    games = [ruleset.id.partition("-")[0] for ruleset in RULESETS]
    assert "recording.new_game" in endpoints
    named = re.compile("|".join(rf"\b{re.escape(name)}\b" for name in (*endpoints, *games)), re.IGNORECASE)
    files = (file for file in Path(service.web.__file__).parent.rglob("*") if file.suffix in (".html", ".js", ".css"))
    assert {file.name: found for file in files if (found := named.findall(file.read_text(encoding="utf-8")))} == {}


@pytest.mark.parametrize(("variable", "shared"), [("view", MatchOutline), ("tournament", BaseTournament)])
def test_shared_pages_read_only_what_every_game_has(variable, shared):
    templates = Path(service.web.__file__).parent / "templates"
    pages = (file.read_text(encoding="utf-8") for file in templates.rglob("*.html") if file.parent.name != "series")
    read = {name for page in pages for name in re.findall(rf"(?<![\w.]){variable}\.(\w+)", page)}
    assert read
    assert read - {*dir(shared), *(field.name for field in fields(shared))} == set()
