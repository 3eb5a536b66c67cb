"""The name, the venue and the awards, from the organiser's pages to the public's."""

import re
from html import unescape

from tests.support.browsing import confirm, press, sees
from tests.support.client import M, T, event, pdf_text, slip
from tests.web.test_guard import Browser


def test_a_tournament_is_renamed_and_awards_are_given_and_taken_back(device, api):
    api.paired().events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di", (3, 100)))
    page = device(at="/t/open/console")
    press(page, "Rename the tournament")
    page.get_by_label("New name").fill("Spring Open")
    page.keyboard.press("Enter")
    sees(page, "The tournament is renamed.")
    for title, player in (("Best painted", "Bo"), ("Wooden spoon", "Di")):
        press(page, "Give an award")
        page.get_by_label("Player", exact=True).select_option(label=player)
        page.get_by_label("Award", exact=True).fill(title)
        page.keyboard.press("Enter")
        sees(page, f"{title}: {player}")
    press(page, "Take back an award")
    page.get_by_label("Award", exact=True).select_option(label="Wooden spoon: Di")
    press(page, "Show the effect")
    confirm(page, "Unkind")
    api.events(T, event("tournament_finalized"))
    page.goto("/t/open")
    shown = " ".join(page.get_by_label("Honours").inner_text().split())
    assert re.fullmatch(r"Champion Ada Second place Cy Third place \w+ Best painted Bo", shown)
    assert "Spring Open" in page.title()


def test_times_are_typed_and_shown_in_the_tournaments_zone(device, api):
    api.registered(starts_at="2031-03-14T20:00:00Z", time_zone="Pacific/Auckland")
    page = device(at="/t/open/console/do/settings_changed")
    assert page.get_by_label("Starts at").input_value() == "2031-03-15T09:00"
    page.get_by_label("Venue").fill("The Hall")
    page.get_by_label("Time zone").fill("tokyo")
    press(page, "Show the effect")
    sees(page, "Reason (optional)")
    press(page, "Confirm")
    sees(page, "The settings are changed.")
    settings = api.get(T)["settings"]
    assert (settings["venue"], settings["starts_at"]) == ("The Hall", "2031-03-15T00:00:00Z")
    page.goto("/t/open/standings")
    sees(page, "15 March 2031 · The Hall")


def test_the_browsers_zone_is_offered_and_other_settings_still_need_a_reason(device, api):
    api.registered()
    page = device(timezone_id="Europe/Paris", at="/t/open/console/do/settings_changed")
    assert page.get_by_label("Time zone").input_value() == ""
    press(page, "Use Europe/Paris")
    page.get_by_label("Swiss rounds").fill("2")
    press(page, "Show the effect")
    assert page.get_by_label("Reason", exact=True).get_attribute("required") is not None
    confirm(page, "A short day")
    assert api.get(T)["settings"]["time_zone"] == "Europe/Paris"


def test_the_console_leads_to_every_sheet_and_to_earlier_revisions(api):
    def sheets():
        links = re.findall(r'href="/api/v1([^"]*\.pdf[^"]*)"', Browser(api).open("GET T/console").text)
        return {unescape(link).removeprefix(f"{T}/"): pdf_text(api.fetch(unescape(link))) for link in links}

    api.paired(swiss_rounds=1, cut_size=2).events(M, slip("ada", "bo"))
    assert {"rounds/1/pairings.pdf?sort=surname", "spare-slips.pdf?round=1", "forces.pdf"} < sheets().keys()
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    assert "bracket.pdf" in sheets()
    first = api.seq_of(T, event("tournament_finalized"))
    api.events(T, event("tournament_reopened", reason="An award was missing"))
    api.events(T, event("award_given", title="Best painted", player="bo"), event("tournament_finalized"))
    linked = sheets()
    assert "Best painted" in linked["certificates.pdf"]
    assert ["Best painted" in linked[f"standings.pdf{query}"] for query in ("", f"?as_of={first}")] == [True, False]
