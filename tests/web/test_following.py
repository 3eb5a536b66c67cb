"""Public pages that are left open, on phones and the projector."""

import pytest
from playwright.sync_api import expect

from service.http.problems import problem
from tests.support.browsing import sees
from tests.support.client import M, T, event, slip

OTHER = f"{T}/matches/r1-t2"


def privacy(api, private):
    api.events(T, event("settings_changed", settings={"private": private}, reason="Asked for"))


@pytest.mark.parametrize(
    "path", ["", "/standings", "/players/ada", "/projector", "/projector?show=standings"], ids=lambda path: path or "/"
)
def test_a_disputed_result_is_marked_on_a_phone(device, api, path):
    api.deployed().events(M, event("match_forfeited", player="ada", cause="left_table"), slip("ada", "bo"))
    page = device(None, width=360, at=f"/t/open{path}")
    expect(page.locator(".badge", has_text="disputed").first).to_be_in_viewport(ratio=1)


def test_a_disputed_row_leaves_its_figures_on_a_phones_screen_and_its_report_shows_no_id(device, api):
    api.deployed().events(M, event("match_forfeited", player="ada", cause="left_table"), slip("ada", "bo", (4, 137.5)))
    page = device(None, width=360)
    for path in ("/standings", "/players/ada"):
        page.goto(f"/t/open{path}")
        expect(page.get_by_role("cell", name="137.5", exact=True)).to_be_in_viewport(ratio=0.99)
    page.goto("/t/open/matches/r1-t1")
    sees(page, "Report of round 1, table 1")
    expect(page.locator("main")).not_to_contain_text("r1-t1")


def test_a_tables_extra_time_shows_until_it_has_a_result(device, api):
    api.paired().events(
        T, event("clock_started"), event("extra_time_granted", match="r1-t2", minutes=7, reason="Ruling")
    )
    page = device(None, width=360)
    for path in ("/players/cy", "", "/projector?show=standings", "/projector"):
        page.goto(f"/t/open{path}")
        expect(page.get_by_text("+7 min").first).to_be_visible()
    expect(page.get_by_role("list", name="Tables with their own time")).to_contain_text("Table 2")
    api.events(OTHER, slip("cy", "di"))
    expect(page.get_by_text("+7 min")).to_have_count(0)


def test_an_open_page_follows_at_finalize_and_reopen(device, api):
    api.paired().events(M, slip("ada", "bo"))
    api.events(OTHER, slip("cy", "di"))
    page = device(None, width=360, at="/t/open")
    api.events(T, event("tournament_finalized"))
    sees(page, "Final")
    expect(page.get_by_role("link", name="Find my table")).to_have_count(0)
    api.events(T, event("tournament_reopened", reason="A wrong slip"))
    page.get_by_label("Your name").fill("cy")
    expect(page.locator("#seats li:visible")).to_have_count(1)
    expect(page.get_by_role("link", name="Find my table")).to_be_visible()


def test_a_projector_that_was_locked_out_comes_back(device, api):
    api.paired()
    page = device(None, at="/t/open/projector")
    privacy(api, True)
    sees(page, "This page is not open to the public")
    expect(page.locator("main")).not_to_contain_text("slip")
    privacy(api, False)
    sees(page, "Waiting for tables 1, 2")


@pytest.mark.parametrize("status", [429, 503])
def test_a_page_that_was_turned_away_tries_again(device, api, status):
    def turn_away(route):
        route.fulfill(status=status, content_type="text/html", body=busy)

    api.paired()
    with api.app.test_request_context("/t/open", headers={"Accept": "text/html"}):
        api.app.preprocess_request()
        busy = api.app.process_response(problem(status, "busy", "Busy.")).get_data()
    page = device(None)
    page.route("**/t/open", turn_away, times=2)
    page.goto("/t/open")
    sees(page, "tries again by itself")
    sees(page, "against Bo")
