import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from service.app import describe_api
from service.events.corrections import with_void
from service.http.event_schemas import event_schema, example_of
from tests.support.client import Client, M, T, hit, slip
from tests.support.games import GAMES, RULESETS
from tests.support.scenes import CAMPAIGN, LOGGED_GAME, battle, campaign

PUBLISHED = Path(__file__).parents[2] / "openapi.yaml"


@pytest.fixture(scope="module")
def document():
    return yaml.load(PUBLISHED.read_bytes(), yaml.CSafeLoader)


def conforms(document, schema, value):
    Draft202012Validator({**schema, "components": document["components"]}).validate(value)


def test_the_published_document_is_fresh_and_no_two_of_its_schemas_have_one_name(recwarn):
    assert PUBLISHED.read_text(encoding="utf-8") == describe_api(GAMES), "Run `make openapi`"
    assert [str(warning.message) for warning in recwarn if "Multiple schemas" in str(warning.message)] == []


def test_it_is_valid_openapi(document):
    validate(document)


@pytest.mark.parametrize(
    ("batch", "kinds"), [("MatchBatch", RULESETS.match_events), ("TournamentBatch", RULESETS.tournament_events)]
)
def test_every_event_is_one_of_the_batch_and_has_an_example_that_loads(document, batch, kinds):
    schemas = document["components"]["schemas"]
    items = schemas[batch]["properties"]["events"]["items"]
    assert len(items["oneOf"]) == len(with_void(kinds))
    for kind in with_void(kinds):
        documented = schemas[items["discriminator"]["mapping"][kind.kind].rpartition("/")[2]]
        assert documented["examples"] == [example_of(kind)]
        assert documented["description"]
        conforms(document, items, example_of(kind))
        assert isinstance(event_schema(kind)().load(example_of(kind)).event, kind)


def an_odyssey(api):
    api.deployed().events(M, hit(16), {"type": "time_expired"}, slip("bo", "ada"))
    return {"tournament": "open", "match": "r1-t1", "player": "ada", "number": 1}


def a_campaign(api):
    campaign(api).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME)
    return {"tournament": "ashfall", "match": "g1", "player": "ada", "number": 1}


def a_battle(api):
    battle(api)
    return {"tournament": "push", "match": "b1", "player": "ada", "number": 1}


@pytest.mark.parametrize(("scene", "at_least"), [(an_odyssey, 19), (a_campaign, 14), (a_battle, 13)])
def test_real_answers_fit_their_schemas_and_are_the_same_from_a_worker_that_reads_the_log(
    api, document, open_worker, sqlite_url, scene, at_least
):
    parts, checked, fresh = scene(api), 0, Client(open_worker(sqlite_url))
    api.service.now = fresh.service.now = lambda: datetime(2026, 3, 14, tzinfo=UTC)
    for template, operations in document["paths"].items():
        content = operations.get("get", {}).get("responses", {}).get("200", {}).get("content", {})
        path = (
            template.removeprefix("/api/v1").format(token="", webhook="", name="wolfnet-350-v3", **parts)
            + "?strength=7"
        )
        if "application/json" in content and (answer := api.fetch(path, None).json).get("code") != "wrong_ruleset":
            conforms(document, content["application/json"]["schema"], answer)
            assert fresh.get(path) == answer
            checked += 1
    assert checked >= at_least
    conforms(document, {"$ref": "#/components/schemas/Problem"}, api.events(T, 7, expect=422))


def test_it_lists_the_refusals_that_a_path_and_a_method_do_not_imply(api, document):
    assert api.post("/forces/check?tournament=nowhere", b"Pike,,BM,4,30", 404)["code"] == "unknown_tournament"
    assert "404" in document["paths"]["/api/v1/forces/check"]["post"]["responses"]
    assert "409" in document["paths"]["/api/v1/tournaments/{tournament}/export"]["get"]["responses"]  # a damaged log


def test_the_docs_page_needs_no_internet(api):
    browser = api.app.test_client()
    links = re.findall(r'(?:href=|src=|url: )"([^"]+)"', browser.get("/docs").text)
    assert len(links) == 4
    for link in links:
        assert link.startswith("/")
        with browser.get(link) as response:
            assert response.status_code == 200
