"""The API's tests rely on a shared database to carry nothing over, and to copy only the scene that was asked for."""

from datetime import UTC, datetime

import pytest

from tests.support.client import M, T, hit


def test_a_scene_is_copied_without_what_was_done_after_it(api):
    scene = api.deployed().fetch(f"{T}/export").data
    api.events(M, hit())
    api.post(f"{T}/tokens", {"role": "judge", "name": "Jo"})
    api.shared.empty()
    assert api.get("/tournaments")["tournaments"] == []
    assert (api.deployed().fetch(f"{T}/export").data, api.get(f"{T}/tokens")["tokens"]) == (scene, [])


def test_other_options_make_another_scene(api):
    for players in ("ada bo", "cy"):
        api.shared.empty()
        assert [each["id"] for each in api.registered(players).get(f"{T}/players")["players"]] == players.split()


def test_a_copy_never_replaces_what_a_test_has_written(api):
    api.registered()
    api.shared.empty()
    api.post("/tournaments", {"id": "first", "name": "First"})
    assert {each["id"] for each in api.registered().get("/tournaments")["tournaments"]} == {"first", "open"}


def test_a_scene_is_played_again_with_another_token_or_clock(api):
    api.registered()
    api.shared.empty()
    with pytest.raises(AssertionError, match="401"):
        api.using(None).registered()
    api.service.now = lambda: datetime(2020, 1, 1, tzinfo=UTC)
    assert api.registered().get(f"{T}/events")["events"][0]["recorded_at"].startswith("2020")
