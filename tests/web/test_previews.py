"""A preview shows all that an entry would bring about, and the console what is amiss."""

from playwright.sync_api import expect

from tests.support.browsing import confirm, press, sees
from tests.support.client import M, T, event, slip

DO = "/t/open/console/do"


def test_a_penalty_lists_the_matches_that_it_decides_and_its_void_those_that_it_reopens(device, api):
    api.paired().events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.post(f"{T}/rounds", {"tables": [["ada", "cy"], ["bo", "di"]]})
    page = device()
    titles = ["Round 1, table 1: Ada against Bo", "Round 2, table 1: Ada against Cy"]
    page.goto(f"{DO}/penalty_issued?player=ada&offence=invalid_list&preview=1")
    expect(page.get_by_role("heading", level=3)).to_have_text(titles)
    expect(page.locator("dd b")).to_contain_text(["Bo wins", "Cy wins"])
    confirm(page, "351 PV")

    press(page, "Log")
    page.get_by_role("link", name="Void entry").first.click()
    expect(page.get_by_role("heading", level=3)).to_have_text(titles)
    expect(page.locator("dd b")).to_contain_text(["Ada wins", "it is open again"])


def test_voiding_a_slip_shows_and_stores_the_rejoining(device, api):
    seq = api.paired().seq_of(M, slip("ada", "bo", drops=["bo"]))
    page = device(at=f"/t/open/matches/r1-t1/do/event_voided?target={seq}")
    expect(page.locator("main li")).to_contain_text([f"Voided, entry {seq}", "Bo rejoins."])
    confirm(page, "The wrong table's slip")
    assert {row["status"] for row in api.get(f"{T}/standings")["rows"]} == {"active"}
    press(page, "Log")
    expect(page.locator("#log")).not_to_contain_text("r1-t1")


def test_a_repeated_name_is_queried_and_the_namesake_removed_and_brought_back(device, api):
    api.paired().events(M, slip("ada", "bo"))
    page = device(at=f"{DO}/player_renamed?player=di")
    page.get_by_label("New name").fill("CY")
    press(page, "Save")
    sees(page, "That name is in the list already: Cy.")
    press(page, "Change")
    expect(page.get_by_label("New name")).to_have_value("CY")
    page.get_by_label("New name").fill("Cy")
    press(page, "Save")
    page.get_by_label("I have checked").check()
    confirm(page)

    press(page, "Remove a player")
    expect(page.get_by_role("option")).to_have_text(["Choose…", "Cy", "Cy (2)"])
    page.get_by_label("Player").select_option("di")
    press(page, "Show the effect")
    expect(page.get_by_role("row", name="Cy (2)")).to_contain_text("leaves")
    confirm(page, "Entered twice")
    assert len(api.get(f"{T}/standings")["rows"]) == 3

    press(page, "Log")
    page.get_by_role("link", name="Void entry").first.click()
    expect(page.get_by_role("row", name="Cy (2)")).to_contain_text("enters")
    confirm(page, "There are two")
    assert len(api.get(f"{T}/standings")["rows"]) == 4


def test_the_settings_form_sends_only_what_changed_and_the_warning_stays_on_the_console(device, api):
    page = api.registered("ada bo cy di", level="competition", starts_at="2030-05-04T09:00:30Z") and device(
        at=f"{DO}/settings_changed"
    )
    api.events(T, event("settings_changed", settings={"half_pv": "up"}, reason="From another laptop"))
    press(page, "Show the effect")
    sees(page, "Nothing was changed")

    page.get_by_label("Size of the cut").fill("64")
    press(page, "Show the effect")
    shown = page.locator("main .notice.warn:visible").inner_text()
    confirm(page, "A slip of the finger")
    assert api.get(T)["warnings"] == [shown]
    expect(page.locator("#console .notice.warn")).to_have_text(shown)
    assert (api.get(T)["settings"]["half_pv"], api.get(T)["settings"]["cut_size"]) == ("up", 64)


def test_finalizing_is_offered_once_results_are_in_and_names_the_unplayed_rounds(device, api):
    page = api.paired(level="competition") and device(at="/t/open/console")
    sees(page, "It can be finalized once every result is settled")
    api.events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    page.reload()
    press(page, "Finalize now")
    expect(page.locator("main .notice.warn:visible")).to_contain_text("round 2 and round 3")
