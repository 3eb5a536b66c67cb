"""Sheets, lists and catalogue files in a browser. Every person and unit is invented."""

import pytest
from playwright.sync_api import expect

from tests.games.odyssey.lists.samples import only, record, response
from tests.support.browsing import press, sees
from tests.support.client import T

PLAYERS = "/t/open/console/players"


def file(content, name="upload.csv"):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def labels(api):
    return [player["label"] for player in api.get(f"{T}/players")["players"]]


@pytest.fixture
def desk(device, api):
    api.registered("").post(f"{T}/players", {"id": "mira", "name": "Mira Oake"})
    return device(at=PLAYERS)


def test_a_paste_is_shown_first_and_stored_once(desk, api):
    desk.get_by_label("Names, one a line").fill("MIRA OAKE\nTam Reeve\ntam reeve\nOake, Pat\nWaiting list:\nUna Birch")
    press(desk, "Check the names")
    for text in ("MIRA OAKE is already registered", "The same name as row 2", "'Una Birch' is left out"):
        sees(desk, text)
    assert labels(api) == ["Mira Oake"]

    with desk.expect_request(lambda request: request.method == "POST") as sent:
        press(desk, "Add the ticked players")
    sees(desk, "3 players")
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": sent.value.headers["origin"]}
    again = desk.request.post(PLAYERS, data=sent.value.post_data, headers=headers)
    assert "registered already" in again.text()
    assert labels(api) == ["Mira Oake", "Tam Reeve", "Oake, Pat"]


def test_a_sheet_is_read_again_in_another_encoding(desk, api):
    notes = "".join(f"Player {n},{'word ' * 400}\n" for n in range(300))  # more than a form's usual limit
    desk.get_by_label("Or a sign-up sheet").set_input_files(file(f"Name,Notes\n{notes}Åsa Lind,".encode("cp850")))
    press(desk, "Check the names")
    desk.get_by_label("Encoding").last.select_option("utf-8")
    press(desk, "Read it again")
    sees(desk, "Line 302 cannot be read as utf-8")
    desk.get_by_label("Encoding").last.select_option(label="Western European (DOS)")
    press(desk, "Read it again")
    press(desk, "Add the ticked players")
    sees(desk, "302 players")
    assert labels(api)[-1] == "Åsa Lind"


def test_a_typed_repeat_is_stored_only_on_purpose(desk, api):
    desk.get_by_label("Name", exact=True).fill("mira oake")
    press(desk, "Add")
    sees(desk, "Mira Oake is already registered")
    assert len(labels(api)) == 1
    press(desk, "Add another mira oake")
    sees(desk, "2 players")


def test_a_file_and_a_paste_together_are_refused_and_the_paste_is_kept(desk):
    desk.get_by_label("Names, one a line").fill("Tam Reeve")
    desk.get_by_label("Or a sign-up sheet").set_input_files(file(b"Una Birch"))
    press(desk, "Check the names")
    sees(desk, "both a file and pasted text")
    expect(desk.get_by_label("Names, one a line")).to_have_value("Tam Reeve")


def test_a_replaced_list_keeps_its_faction_and_era(desk, api):
    api.post("/catalog", response(), 200)
    api.post("/catalog", response(only(1), "Marsh League"), 200)
    api.send("PUT", "/catalog/general-lists", {"faction": "Marsh League", "general": None}, 200)
    api.send("PUT", f"{T}/players/mira/force?faction=marsh%20league&era=Thaw", b"Pike PK-2 4 41", 200)
    press(desk, "Mira Oake")
    desk.get_by_label("Or paste it").fill("Pike PK-2 3 49")
    press(desk, "Check and store")
    sees(desk, "version 2")
    sees(desk, "Not legal: 1 violation. 2 rules could not be checked: Unique units and Extinct units.")


def test_each_catalogue_file_is_answered_for(device):
    page = device(at="/catalogue")
    barges = response([record(20, "Barge", "B-1", pv=0)])
    page.get_by_label("Saved responses").set_input_files(
        [file(barges, "barges.json"), file(b"{", "cut.json"), file(response(), "all.json")]
    )
    press(page, "Load")
    for text in ("Barge B-1", "cut.json was not loaded", "all.json: 9 units read"):
        sees(page, text)
