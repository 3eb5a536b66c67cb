"""What a page that keeps itself fresh is told."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from service.http.throttles import Limiter
from service.web import polls
from tests.support.client import ADMIN_TOKEN, M, T, event, hit, slip

OTHER = f"{T}/matches/r1-t2"


class Phone:
    def __init__(self, api, path, token=None):
        self.client, self.path = api.app.test_client(), path
        if token:
            self.client.set_cookie("warledger", token)
        self.shown = self.client.get(path)

    def poll(self):
        answer = self.client.get(self.path, headers={"If-None-Match": self.shown.headers["ETag"]})
        if answer.status_code == 200:
            self.shown = answer
        return answer.status_code


@pytest.fixture
def snapshots_last(monkeypatch):
    return lambda seconds: monkeypatch.setattr(polls, "SNAPSHOT_SECONDS", seconds)


def test_a_result_reaches_a_public_page_once_the_snapshot_has_ended(api, snapshots_last):
    snapshots_last(3600)
    phone = Phone(api.deployed(), "/t/open")
    assert phone.poll() == 304
    api.events(OTHER, slip("cy", "di"))
    assert phone.poll() == 304
    snapshots_last(0)
    assert (phone.poll(), phone.poll()) == (200, 304)
    assert ">won<" in phone.shown.text


def test_a_page_that_is_newer_than_the_snapshot_never_goes_back(api, snapshots_last):
    snapshots_last(3600)
    assert Phone(api.deployed(), "/t/open").poll() == 304
    api.events(OTHER, slip("cy", "di"))
    phone = Phone(api, "/t/open")
    assert ">won<" in phone.shown.text
    assert phone.poll() == 304


def test_the_tournaments_own_entries_show_at_once_and_so_does_privacy(api, snapshots_last):
    snapshots_last(3600)
    phone, standings = Phone(api.deployed(), "/t/open/standings"), Phone(api, f"/api/v1{T}/standings")
    assert (phone.poll(), standings.poll()) == (304, 304)
    api.events(T, event("player_renamed", player="cy", name="Cyrus"))
    assert (phone.poll(), standings.poll()) == (200, 200)
    assert "Cyrus" in phone.shown.text
    api.events(T, event("settings_changed", settings={"private": True}, reason="Asked for"))
    assert [phone.poll(), standings.poll()] * 2 == [401] * 4


def test_a_snapshot_shows_nobody_what_was_drawn_for_another(api, snapshots_last):
    snapshots_last(3600)
    admin, nobody = Phone(api.deployed(), "/t/open", ADMIN_TOKEN), Phone(api, "/t/open")
    api.post(f"{T}/players", {"name": "Eve"})
    assert (admin.poll(), nobody.poll()) == (200, 200)
    assert ("Console" in admin.shown.text, "Console" in nobody.shown.text) == (True, False)


def test_a_tables_page_changes_with_its_own_match_alone(api):
    phone = Phone(api.deployed(), "/t/open/matches/r1-t1/score", ADMIN_TOKEN)
    api.events(OTHER, slip("cy", "di"))
    assert phone.poll() == 304
    api.events(M, hit())
    assert phone.poll() == 200


def test_the_standings_of_the_api_are_never_behind(api):
    tool = Phone(api.deployed(), f"/api/v1{T}/standings")
    api.events(M, hit())
    assert (tool.poll(), tool.poll()) == (200, 304)


def test_a_poll_that_is_turned_away_is_not_told_that_nothing_changed(api, snapshots_last):
    snapshots_last(3600)
    unchanged, waiting = Phone(api.deployed(), "/t/open"), Phone(api, "/t/open/standings")
    api.post(f"{T}/players", {"name": "Eve"})
    assert unchanged.poll() == 200
    api.app.extensions["throttles"].reads = Limiter(0, "other readers")
    assert (unchanged.poll(), waiting.poll()) == (304, 429)


@pytest.mark.parametrize("path", ["/t/open", "/t/open/players/ada", "/t/open/matches/r1-t1", f"/api/v1{T}/matches"])
def test_the_public_takes_turns_from_its_first_load_and_a_judge_never_does(api, path):
    api.deployed().app.extensions["throttles"].reads = Limiter(0, "other readers")
    assert (Phone(api, path).shown.status_code, Phone(api, path, ADMIN_TOKEN).shown.status_code) == (429, 200)


def test_a_burst_of_readers_is_waited_out_rather_than_turned_away(api):
    limiter = api.deployed().app.extensions["throttles"].reads = Limiter(2, "other readers", burst_seconds=60)
    with ThreadPoolExecutor(8) as pool:
        with limiter.turn():
            phones = [pool.submit(Phone, api, "/t/open") for _ in range(8)]
            assert not wait(phones, 0.3).done
        assert {phone.result().shown.status_code for phone in phones} == {200}
