"""What the document promises a generated client."""

import ast
import json
import re
from inspect import getfile
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from service.events.corrections import with_void
from service.schemas.derived import answer_schema
from tests.support.client import T, event
from tests.support.games import RULESETS

ROOT = Path(__file__).parents[2]
DOCUMENT = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
SCHEMAS = DOCUMENT["components"]["schemas"]
ENTRIES = SCHEMAS["TypedEntry"]["discriminator"]["mapping"]

each_game = pytest.mark.parametrize("game", list(RULESETS), ids=lambda game: game.id)


def fields_of(view):
    return SCHEMAS[answer_schema(view).__name__]["properties"]


def check_entry(entry):
    for reference in (ENTRIES[entry["type"]], "#/components/schemas/Entry"):
        Draft202012Validator({"$ref": reference, "components": DOCUMENT["components"]}).validate(entry)


def test_every_released_schema_keeps_its_name_and_its_fields():
    released = yaml.load(Path(__file__).with_name("released_schemas.yaml").read_bytes(), yaml.CSafeLoader)
    lost = {name: set(fields) - set(SCHEMAS[name].get("properties", ())) for name, fields in released.items()}
    assert {name: fields for name, fields in lost.items() if fields} == {}


@each_game
def test_ruleset_tells_one_games_answers_from_anothers(game):
    for view in (game.views.tournament, game.views.match, game.views.standings):
        assert fields_of(view)["ruleset"]["enum"] == [game.id]


@each_game
def test_whatever_its_rules_decide_by_is_listed(game):
    named, places = set(), {"Decision": 2, "MeetingDecision": 2, "TieBreaker": 1}
    for file in Path(getfile(type(game))).parent.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        named |= {measure.replace(" ", "_") for measure in re.findall(r'^    measure\b.* = "(.+)"', source, re.M)}
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and (place := places.get(ast.unparse(call.func))):
                named.add(getattr(call.args[place - 1], "value", None))
    never_by_the_log = {"report", "points_off_the_board"}
    listed = fields_of(game.views.match)["decided_by"]["enum"]
    assert {name for name in named if isinstance(name, str)} - never_by_the_log <= set(listed)
    assert len(listed) > 3


@each_game
def test_every_kind_that_it_stores_has_a_typed_entry(game):
    kinds = with_void([*game.all_tournament_events, *game.match_events, *game.follow_up_events])
    assert {kind.kind for kind in kinds} <= ENTRIES.keys()


def test_every_entry_that_a_release_stored_fits_its_type():
    entries = [
        json.loads(line) for log in ROOT.glob("tests/releases/*/*.jsonl") for line in log.read_bytes().splitlines()
    ]
    assert len({entry["type"] for entry in entries}) > 70
    for entry in entries:
        check_entry(entry)


def test_todays_entries_fit_their_types(api):
    api.deployed(rules={"name": "House"})
    for match, winner, loser in (("r1-t1", "ada", "bo"), ("r1-t2", "cy", "di")):
        scores = {winner: {"objective_points": 1, "mov": 9.5}, loser: {"objective_points": 0, "mov": 0}}
        api.events(f"{T}/matches/{match}", event("slip_submitted", winner=winner, scores=scores))
    api.events(T, event("tournament_finalized", reason="One round is enough"))
    api.post(f"{T}/players/ada/forget", None, 200)
    entries = api.get(f"{T}/events")["events"]
    assert (entries[0]["version"], entries[-1]["type"]) == (2, "player_forgotten")
    for entry in entries:
        check_entry(entry)


def test_the_headers_for_polling_and_waiting_are_declared():
    reads = [each["get"] for each in DOCUMENT["paths"].values() if "304" in each.get("get", {}).get("responses", ())]
    assert len(reads) > 20
    for read in reads:
        assert "If-None-Match" in [parameter["name"] for parameter in read["parameters"]]
        assert all("ETag" in read["responses"][status]["headers"] for status in ("200", "304"))
    for refusal in ("TOO_MANY_REQUESTS", "SERVICE_UNAVAILABLE"):
        assert "Retry-After" in DOCUMENT["components"]["responses"][refusal]["headers"]
