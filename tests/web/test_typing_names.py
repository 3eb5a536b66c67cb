"""Registering players as fast as they queue up."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import intercept, keyboard_of, keys, press, sees
from tests.support.client import T

NAMES = ["Ada Kell", "Bo Ward", "Cy Marsh", "Di Oake", "Eve Birch", "Flo Reeve"]


def labels(api):
    return [player["label"] for player in api.get(f"{T}/players")["players"]]


@pytest.fixture
def desk(device, api):
    return api.registered("") and device(at="/t/open/console/players")


def test_names_typed_without_a_pause_are_stored_whole_and_in_order(desk, api):
    keyboard_of(desk).type("".join(f"{name}\n" for name in NAMES) + "Gus", delay=8)
    sees(desk, "6 players")
    assert labels(api) == NAMES
    expect(desk.get_by_label("Name", exact=True)).to_have_value("Gus")


def test_a_repeat_and_a_refused_name_wait_while_typing_goes_on(desk, api):
    keys(desk, "Dave", "dave", "Dave", "x" * 300, "Bo")
    sees(desk, "Bo is added")
    assert labels(api) == ["Dave", "Bo"]
    press(desk, "Add another dave")
    sees(desk, "Another dave is added")
    sees(desk, "3 players")
    press(desk, "Leave out")
    press(desk, "Change it")
    expect(desk.get_by_label("Name", exact=True)).to_have_value("x" * 300)
    expect(desk.locator("#typed li")).to_have_count(0)
    assert labels(api) == ["Dave", "Bo", "dave (2)"]


def test_a_name_that_got_no_answer_is_kept_and_stored_once(desk, api):
    intercept(
        desk,
        "**/players",
        lambda route: (route.fetch(), route.abort()) if route.request.method == "POST" else route.fallback(),
    )
    keys(desk, "Ada")
    sees(desk, "may not be stored")
    desk.unroute_all(behavior="wait")
    with desk.expect_event("dialog") as asked:
        desk.evaluate("setTimeout(() => location.reload())")
    asked.value.dismiss()
    press(desk, "Send again")
    sees(desk, "Ada is added")
    assert labels(api) == ["Ada"]


def test_back_after_adding_a_paste_shows_the_players(desk, api):
    desk.get_by_label("Names, one a line").fill("Ada\nBo")
    press(desk, "Check the names")
    press(desk, "Add the ticked players")
    desk.go_back()
    sees(desk, "2 players")
    assert labels(api) == ["Ada", "Bo"]


def test_a_pasted_repeat_is_added_only_if_it_is_ticked(desk, api):
    api.post(f"{T}/players", {"name": "Dave"})
    desk.get_by_label("Names, one a line").fill("Dave\ndave\nBo\nBO")
    press(desk, "Check the names")
    desk.get_by_label("Row 4").check()
    press(desk, "Add the ticked players")
    assert labels(api) == ["Dave", "Bo", "BO (2)"]
