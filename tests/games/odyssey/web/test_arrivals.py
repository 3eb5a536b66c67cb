"""Clubs and check-in on the pages."""

from tests.support.browsing import confirm, press, sees
from tests.support.client import T, event
from tests.web.test_guard import Browser


def test_a_sheets_clubs_are_shown_and_stored(device, api):
    api.registered("")
    page = device(at="/t/open/console/players")
    page.get_by_label("Names, one a line").fill("Name,Club\nMira Oake,<b>North</b>\nTam Reeve,none")
    press(page, "Check the names")
    sees(page, "<b>North</b>")
    press(page, "Add the ticked players")
    sees(page, "2 players")
    assert [each["club"] for each in api.get(f"{T}/players")["players"]] == ["<b>North</b>", None]
    page.goto("/t/open/standings")
    sees(page, "<b>North</b>")


def test_the_settings_form_stores_the_new_settings_and_says_what_changes(device, api):
    api.registered()
    page = device(at="/t/open/console")
    press(page, "Settings")
    page.get_by_label("Who plays").select_option("true")
    page.get_by_label("Rounds with clubmates apart").fill("2")
    press(page, "Show the effect")
    sees(page, "rounds that keep clubmates apart changes from 0 to 2.")
    confirm(page, "Announced")
    settings = api.get(T)["settings"]
    assert [settings[name] for name in ("check_in", "clubs_apart", "fresh_tables")] == [True, 2, False]


def test_pages_say_who_has_not_checked_in(api):
    api.registered("ada bo cy", check_in=True)
    assert "Nobody has checked in" in Browser(api).open("GET T/standings").text
    api.events(T, event("player_checked_in", player="ada"), event("player_checked_in", player="bo"))
    assert "Not checked in" in Browser(api).open("GET T/players/cy").text
    left_out = "1 player has not checked in, and will not be paired: Cy."
    assert Browser(api).open("GET T/console/pair?number=1").text.count(left_out) == 1
    api.post(f"{T}/rounds", {})
    assert left_out in Browser(api).open("GET T/console/pair?number=2").text
