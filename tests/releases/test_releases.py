"""What any release stored opens whole in this version, with the same standings. Never change a release's folder."""

import json
import shutil
from pathlib import Path

import pytest

from service.commands.access import ADMIN
from service.commands.cards import cards_for, live_invitations
from tests.support.client import Client, T, cut_down, event
from tests.support.forking import run_forked
from tests.support.receipts import part, receipt

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def expected_of(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def warledger(url, *arguments):
    status, printed = run_forked(url, *arguments)
    assert (status, "Warning" in printed) == (0, False), printed
    return printed


def check_the_logs(api, release):
    for path, answer in expected_of(release)["answers"].items():
        assert cut_down(api.get(path), answer) == answer, path  # answers may gain fields
    for export in release.glob("*.jsonl"):
        assert api.fetch(f"/tournaments/{export.stem}/export").data == export.read_bytes()


def check_what_is_beside_the_log(api, release):
    expected = expected_of(release)
    for token, holder in expected["holders"].items():
        assert cut_down(api.using(token).get("/me"), holder) == holder
    card = cards_for(api.service, ADMIN, "open", {"bo": "Bo"})["bo"]
    [door] = live_invitations(api.service, ADMIN, "open").values()
    assert (api.using(card).get("/me")["player"], api.using(door).get("/me")["role"]) == ("bo", "invitation")
    assert cut_down(api.get(f"{T}/tokens"), expected["tokens"]) == expected["tokens"]  # so the card is the old one
    assert [(hook["id"], hook["state"]) for hook in api.get(f"{T}/webhooks")["webhooks"]] == [("bot", "paused")]
    assert part(receipt(api), 0) == part((release / "receipt.jws").read_bytes(), 0)  # its header has the key


def check_the_database(api, url, release):
    expected = expected_of(release)
    check_the_logs(api, release)
    assert cut_down(api.get("/catalog"), expected["catalogue"]) == expected["catalogue"]
    assert api.using(expected["judge_token"]).get(f"{T}/events?limit=1")["events"][0]["seq"] == 1
    if release.name == "0.1.0":
        assert api.get(f"{T}/webhooks") == {"webhooks": []}
    else:
        check_what_is_beside_the_log(api, release)
    api.events(T, event("tournament_reopened", reason="To show that it can be written to"))
    match = api.get(f"{T}/matches")["matches"][0]
    own = api.post(f"{T}/tokens", {"role": "player", "name": "A phone", "player": match["players"][0]})["token"]
    assert api.using(own).fetch(f"{T}/matches/{match['id']}/receipt").text.count(".") == 2
    assert warledger(url, "verify").count("sound") == len(list(release.glob("*.jsonl")))


def test_there_is_a_release():
    assert RELEASES


def test_its_database_opens(release, sqlite_url, open_worker, tmp_path):
    shutil.copyfile(release / "warledger.db", tmp_path / "warledger.db")
    warledger(sqlite_url, "tournaments")  # any command brings it up to date
    check_the_database(Client(open_worker(sqlite_url)), sqlite_url, release)


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_its_database_restores_as_a_backup(release, store, request, open_worker):
    database_url = request.getfixturevalue(f"{store}_url")
    warledger(database_url, "restore", release / "warledger.db")
    check_the_database(Client(open_worker(database_url)), database_url, release)


def test_its_exports_import(release, any_api):
    for export in release.glob("*.jsonl"):
        any_api.post("/tournaments/import", export.read_bytes())
    check_the_logs(any_api, release)


def test_its_exports_replay_with_no_database(release, warledger):
    for export in release.glob("*.jsonl"):
        standings = expected_of(release)["answers"][f"/tournaments/{export.stem}/standings"]
        assert cut_down(json.loads(warledger("replay", export, "--json").stdout), standings) == standings


@pytest.mark.parametrize("held", sorted(Path(__file__).parent.glob("*/*.jws")), ids=lambda file: file.parent.name)
def test_its_receipt_holds(held, warledger):
    warledger("verify", held)
    warledger("verify", held.with_name("open.jsonl"), "--receipt", held)
