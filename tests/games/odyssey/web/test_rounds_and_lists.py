"""The public pages of rounds, players and lists."""

from tests.support.armies import force_json
from tests.support.client import ADMIN_TOKEN, M, T, slip
from tests.support.sites import Page


def opened(api, path, token=None, expect=200):
    browser = api.app.test_client()
    if token:
        browser.set_cookie("warledger", token)
    response = browser.get(f"/t/open{path}", headers={"Accept": "text/html"})
    assert response.status_code == expect
    return Page(response.data)


def test_a_list_is_shown_to_the_public_once_round_1_is_paired(api):
    api.registered().send("PUT", f"{T}/players/ada/force", force_json("ada"), 200)
    unit, link = force_json("ada")["units"][0]["chassis"], "/t/open/players/ada/list"
    assert unit in opened(api, "/players/ada/list", ADMIN_TOKEN).text
    opened(api, "/players/ada/list", expect=401)
    assert [link in opened(api, page).addresses for page in ("/players", "/players/ada")] == [False, False]
    api.post(f"{T}/rounds", {})
    assert [link in opened(api, page).addresses for page in ("/players", "/players/ada")] == [True, True]
    assert unit in opened(api, "/players/ada/list").text
    opened(api, "/players/bo/list", expect=404)


def test_a_list_shows_its_violations_and_no_advice_for_the_organiser(api):
    units = [unit | {"pv": 99} for unit in force_json("ada")["units"]]
    api.paired().send("PUT", f"{T}/players/ada/force", {"units": units}, 200)
    for player, is_illegal in (("ada", True), ("bo", False)):
        text = opened(api, f"/players/{player}/list").text
        assert ("Violations (" in text, "catalogue" in text) == (is_illegal, False)


def test_a_round_shows_each_table_and_the_bye(api):
    assert "No round yet" in opened(api.registered("ada bo cy di eve"), "/rounds").text
    api.post(f"{T}/rounds", {"tables": [["ada", "bo"], ["cy", "di"]], "byes": ["eve"]})
    api.events(M, slip("bo", "ada"))
    tables = "Table 1 finished Ada 1 / 50 Bo, the winner 4 / 150 Table 2 no result yet Cy Di Bye: Eve"
    assert tables in opened(api, "/rounds").text == opened(api, "/rounds/1").text
    opened(api, "/rounds/2", expect=404)
