"""Nineteen invented players, in the browser alone."""

import re

from playwright.sync_api import expect

from tests.support.browsing import confirm, keys, press, sees
from tests.support.client import Client

LIST = "Unit\tVariant\tType\tSkill\tPV\nPike\tP3\tBM\t4\t41\nMule\tM1\tCV\t4\t{}"


def add(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name=name, exact=True)).to_be_visible()
    page.wait_for_load_state()


def register(page, tmp_path):
    press(page, "New tournament")
    page.get_by_label("Name", exact=True).fill("Club Saturday")
    page.get_by_label("Level").select_option("tournament")
    press(page, "Create")
    sees(page, "No players yet")
    for name in ("Bob <b> & <Ace>", "霧島 陽翔"):
        add(page, name)
    page.get_by_label("Names, one a line").fill("\n".join(f"Pasted {letter}" for letter in "ABCDEFGH"))
    press(page, "Check the names")
    press(page, "Add the ticked players")
    sees(page, "10 players")
    (tmp_path / "sign-up.csv").write_text(
        "Name;Club\n" + "".join(f"Uploaded {letter};North\n" for letter in "ABCDEFGHI")
    )
    page.get_by_label("Or a sign-up sheet").set_input_files(tmp_path / "sign-up.csv")
    press(page, "Check the names")
    press(page, "Add the ticked players")
    sees(page, "19 players")


def check_a_list(page):
    press(page, "Bob <b> & <Ace>")
    for pv, answer in (("lots", "lots"), (310, "Not legal: 1 violation"), (21, "No violation found")):
        page.get_by_label("Or paste it").fill(LIST.format(pv))
        press(page, "Check and store")
        sees(page, answer)


def shorten_the_day(page):
    press(page, "Round")
    press(page, "Settings")
    page.get_by_label("Swiss rounds").fill("2")
    page.get_by_label("Size of the cut").fill("3")
    press(page, "Show the effect")
    expect(page.get_by_label("Size of the cut")).to_have_accessible_description(re.compile("power of two"))
    page.get_by_label("Size of the cut").fill("2")
    press(page, "Show the effect")
    confirm(page, "The hall closes early")


def enter_slips(page, tables):
    press(page, "Enter slips")
    expect(page.get_by_label("Table", exact=True)).to_be_focused()
    for table in tables:  # with no pause between slips
        keys(page, table, 3, 200 + table, 1, 70 + table)
    sees(page, f"Table {table} is stored")
    sees(page, "Every result is in")
    press(page, "On to the next step")


def first_round(page):
    press(page, "Pair round 1")
    bye = page.locator("tbody tr").last.locator("td").nth(1).inner_text()
    top = page.locator("tbody tr").first.locator("td").nth(1).inner_text()
    page.get_by_label("Scenario").select_option("overrun")
    page.get_by_label("Swap").select_option(label=bye)
    press(page, "Update the preview")
    sees(page, "Choose both players of a swap.")
    page.get_by_label("with").select_option(label=top)
    press(page, "Update the preview")
    press(page, "Publish round 1")
    sees(page, "Round 1: Overrun")
    sees(page, f"Bye: {top}")
    for sheet in ("Pairings", "Slips"):
        link = page.get_by_role("complementary").get_by_role("link", name=sheet, exact=True)
        assert page.request.get(link.get_attribute("href")).body().startswith(b"%PDF")
    press(page, "Start the clock")
    expect(page.get_by_role("timer")).to_contain_text("Set-up")
    press(page, "Pause")
    expect(page.get_by_role("timer")).to_contain_text("Paused")
    enter_slips(page, range(1, 10))


def second_round(page):
    press(page, "Pair round 2")
    press(page, "Publish round 2")
    press(page, "Players")
    add(page, "Late Arrival")
    press(page, "Seat a late arrival")
    page.get_by_label("Late arrival").select_option(label="Late Arrival")
    page.get_by_label("Opponent").select_option(index=1)
    press(page, "Show the effect")
    sees(page, "Table 10")
    confirm(page)
    press(page, "Start the clock")
    enter_slips(page, range(1, 11))


def penalise_the_leader_and_take_it_back(page, leader):
    press(page, "Issue a penalty")
    page.get_by_label("Player").select_option(label=leader)
    page.get_by_label("Offence").select_option("tampering")
    press(page, "Show the effect")
    expect(page.get_by_role("row", name=leader)).to_contain_text("1 → –")
    confirm(page, "Shaved dice")
    press(page, "Log")
    page.get_by_role("link", name="Void entry").first.click()
    confirm(page, "They were somebody else's dice")
    press(page, "Round")


def test_a_whole_tournament(device, api, open_worker, tmp_path):
    page = device()
    register(page, tmp_path)
    check_a_list(page)
    shorten_the_day(page)
    first_round(page)
    second_round(page)
    path = f"/tournaments/{api.get('/tournaments')['tournaments'][0]['id']}"
    leader = api.get(f"{path}/standings")["rows"][0]["name"]
    penalise_the_leader_and_take_it_back(page, leader)

    press(page, "Pair the final")
    press(page, "Publish the final")
    press(page, "Start the clock")
    enter_slips(page, [1])
    press(page, "Finalize the tournament")
    confirm(page)
    sees(page, "Print the final standings")
    standings = api.get(f"{path}/standings")
    assert (standings["final"], len(standings["rows"]), standings["rows"][0]["name"]) == (True, 20, leader)

    with page.expect_download() as download:
        press(page, "Download the log (backup)")
    elsewhere = Client(open_worker(f"sqlite:///{tmp_path}/elsewhere.db"))
    elsewhere.post("/tournaments/import", download.value.path().read_bytes())
    assert elsewhere.get(f"{path}/standings") == standings
