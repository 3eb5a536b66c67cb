from playwright.sync_api import expect

from tests.support.browsing import sees, token
from tests.support.client import M, T, event, hit, slip


def test_it_follows_one_table_from_round_to_round_by_a_readers_link(api, device):
    page = device(None, at=f"/sign-in?next=/t/open/overlay/1#{token(api.deployed(private=True), 'reader')}")
    expect(page.locator(".name")).to_have_text(["Ada", "Bo"])
    grounds = "[document.documentElement, document.body].map((each) => getComputedStyle(each).backgroundColor)"
    assert page.evaluate(grounds) == ["rgba(0, 0, 0, 0)"] * 2

    api.events(T, event("clock_started"), event("clock_paused", match="r1-t1"))
    api.events(M, hit(20))
    points = api.get(M)["scores"]["ada"]["objective_points"]
    expect(page.locator(".op")).to_have_text([f"{points}OP", "0OP"])
    expect(page.get_by_role("timer")).to_contain_text("Paused")

    api.events(M, slip("bo", "ada"))
    expect(page.locator(".winner .name")).to_have_text("Bo")
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.post(f"{T}/rounds", {"tables": [["bo", "cy"], ["ada", "di"]]})
    sees(page, "Round 2 · Table 1")
    expect(page.locator(".name")).to_have_text(["Bo", "Cy"])


def test_a_table_with_no_game_says_so(api):
    browser = api.registered(tournament="early").paired().app.test_client()
    assert "Waiting for round 1" in browser.get("/t/early/overlay/1").text
    assert "No game at table 7 this round" in browser.get("/t/open/overlay/7").text
