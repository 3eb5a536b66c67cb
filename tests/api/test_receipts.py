"""Who gets a receipt, what is in it, and that it holds for every kind of match."""

import json
from pathlib import Path

import pytest

from service.commands import receipts
from service.commands.access import ADMIN
from service.commands.checking_receipts import check
from service.events.encoding import to_json
from service.projections.story import story_of
from service.projections.views import match_view
from tests.support.armies import ADA
from tests.support.client import Client, M, T, deployment, event, hit, pdf_text, slip, void
from tests.support.games import RULESETS
from tests.support.receipts import part, player, receipt

LOGS = sorted(Path(__file__).parents[1].glob("releases/*/*.jsonl"))
PRIVATE = ("receipt", "replay", "audit.pdf")


@pytest.mark.parametrize("log", [log for log in LOGS if "field-of" not in log.name], ids=lambda log: log.stem)
def test_a_receipt_gives_what_the_tournament_gives(api, log):
    tournament = api.post("/tournaments/import", log.read_bytes())["id"]
    with api.service.reading(ADMIN, tournament) as state:
        for match, fixture in state.tournament.fixtures.items():
            held = check(receipts.issue(api.service, ADMIN, tournament, match).encode(), RULESETS)
            told = story_of(state, match, for_player=True)
            assert held.state.match(match).fixture == fixture
            assert to_json(match_view(held.state, match)) == to_json(match_view(state, match))
            assert held.story.verdict == told.verdict
            assert all(line in told.lines for line in held.story.lines)
            assert len(held.story.lines) >= len(state.match_stream(match).timeline.order)


def test_it_holds_under_a_format_with_its_own_scenario(api):
    objectives = [{"id": "relay", "name": "The relay", "points": 2, "kind": "scored"}]
    rules = {
        "name": "House",
        "scenarios": ["relay"],
        "scenario": {"relay": {"title": "Relay", "objectives": objectives}},
    }
    api.deployed("relay", rules=rules).events(
        M, event("objective_scored", player="bo", objective="relay"), event("time_expired")
    )
    result = check(receipt(api), RULESETS).claims.result
    assert (result.winner, result.scores["bo"]["objective_points"]) == ("bo", 2)


def test_it_has_the_lines_of_its_match_and_nothing_else(any_api):
    api = any_api.deployed(seed=987654321)
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.events(M, void(api.seq_of(M, hit())), slip("bo", "ada"))
    api.events(T, event("penalty_issued", player="bo", offence="invalid_list", reason="Loaded dice"))
    said, view = part(receipt(player(api, "ada")), 1), api.get(M)
    assert said["entries"] == [line for line in api.fetch(f"{T}/export").text.splitlines() if '"match":"r1-t1"' in line]
    assert said["result"] == {"winner": "ada", "scores": view["scores"]}
    assert (said["as_of"], said["head"]) == (api.head(), api.get(T)["head"])
    assert (said["names"], said["sanctions"][0]["player"]) == ({"ada": "Ada", "bo": "Bo"}, "bo")
    assert not [secret for secret in ("987654321", "Loaded", "r1-t2", '"cy', '"Cy') if secret in json.dumps(said)]


def test_one_of_an_earlier_moment_is_of_that_moment(api):
    api.deployed().events(M, slip("bo", "ada"))
    held = check(api.fetch(f"{M}/receipt?as_of={api.head() - 1}").data, RULESETS)
    assert (held.claims.result.winner, len(held.claims.entries)) == (None, 2)


@pytest.mark.parametrize("route", PRIVATE)
def test_a_player_reads_only_their_own_match_once_nothing_is_secret(api, route):
    bo, cy = player(api.paired(), "bo"), player(api, "cy")
    sealed_at = api.seq_of(M, deployment("ada", ADA))
    assert bo.fetch(f"{M}/{route}", 403).json["code"] == "match_sealed"
    api.fetch(f"{M}/{route}")
    second = api.seq_of(M, deployment("bo", api.get(f"{T}/players/bo/force")["units"][0]["id"]))
    bo.fetch(f"{M}/{route}")
    cy.fetch(f"{M}/{route}", 403)
    bo.fetch(f"{M}/{route}?as_of={sealed_at}", 403)
    api.events(M, void(second))
    bo.fetch(f"{M}/{route}?as_of={second}", 403)


def test_a_player_sees_the_reasons_of_the_match_and_not_those_of_a_penalty(api):
    bo = player(api.deployed(), "bo")
    api.events(M, void(api.seq_of(M, hit())))
    penalty = event("penalty_issued", player="ada", offence="game_loss", match="r1-t1", reason="Loaded dice")
    api.events(T, void(api.seq_of(T, penalty)) | {"reason": "Only chipped"}, penalty)
    for client, sees_all in ((api, True), (bo, False)):
        for text in (client.fetch(f"{M}/replay").text, pdf_text(client.fetch(f"{M}/audit.pdf"))):
            assert ("Loaded dice" in text, "Only chipped" in text) == (sees_all, sees_all)
            assert ("Entered in error" in text, "game loss" in text, "None" in text) == (True, True, False)


def test_every_worker_has_the_key_that_sheets_print(any_api, open_worker, database_url):
    header = part(receipt(any_api.deployed()), 0)
    other = Client(open_worker(database_url))
    [key] = other.app.test_client().get("/.well-known/jwks.json").json["keys"]
    assert key == header["jwk"] | {"kid": header["kid"], "use": "sig", "alg": "EdDSA"}
    assert header["jwk"].keys() == {"kty", "crv", "x"}
    for sheet in (f"{T}/standings.pdf?as_of=3", f"{T}/rounds/1/pairings.pdf", f"{M}/audit.pdf", f"{M}/report.pdf"):
        assert f"Receipt key {key['kid']}" in pdf_text(other.fetch(sheet), with_key=True)
