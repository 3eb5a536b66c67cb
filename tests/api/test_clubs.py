"""Clubs and factions, from registering to the standings. Everybody here is invented."""

import csv

import pytest

from tests.support.armies import FORCES
from tests.support.client import T, event, pdf_text, void

IMPORT = f"{T}/players/import"


@pytest.mark.parametrize("ruleset", ["odyssey-350", "microcosmic", "battalion-battle"])
def test_a_club_is_on_the_player_the_row_and_the_printouts_of_every_game(api, ruleset):
    api.post("/tournaments", {"id": "open", "name": "Test Open", "ruleset": ruleset})
    assert api.post(f"{T}/players", {"name": "Ada", "club": "=Northgate"})["club"] == "=Northgate"
    assert api.get(f"{T}/standings")["rows"][0]["club"] == "=Northgate"
    assert "=Northgate" in pdf_text(api.fetch(f"{T}/standings.pdf"))
    [row] = csv.DictReader(api.fetch(f"{T}/standings.csv").text.splitlines())
    assert row["club"] == "'=Northgate"


def test_a_club_is_mended_and_the_registration_can_still_be_retried(api):
    ada = {"id": "ada", "name": "Ada", "club": "Nrth"}
    api.registered("").post(f"{T}/players", ada)
    api.events(T, event("club_changed", player="ada", club="North"))
    cleared = api.seq_of(T, event("club_changed", player="ada", club=None))
    assert api.post(f"{T}/players", ada, 200)["club"] is None
    assert api.post(f"{T}/players", ada | {"club": "South"}, 409)["code"] == "id_taken"
    api.events(T, void(cleared))
    assert api.get(f"{T}/players/ada")["club"] == "North"


def test_a_faction_is_shown_once_forces_are_public(api):
    api.registered("ada bo").send("PUT", f"{T}/players/ada/force", {"units": FORCES["ada"], "faction": "Marsh"}, 200)

    def factions():
        return {row["player"]: row["faction"] for row in api.get(f"{T}/standings")["rows"]}

    assert factions() == {"ada": None, "bo": None}
    assert "Marsh" not in api.fetch(f"{T}/standings.csv").text
    api.post(f"{T}/rounds", {})
    assert factions() == {"ada": "Marsh", "bo": None}
    assert ",Ada,,Marsh\r\n" in api.fetch(f"{T}/standings.csv").text


def test_clubs_tell_namesakes_apart_when_a_sheet_is_sent_again(api):
    api.registered("").post(IMPORT, b"Name,Club\nTam,North")
    api.post(IMPORT, b"Name,Club\nTam,South\nTam,north")
    assert [each["club"] for each in api.get(f"{T}/players")["players"]] == ["North", "South"]


def test_a_sheet_says_that_it_changes_no_club(api):
    api.registered("").post(IMPORT, b"Name\nTam")
    [skipped] = api.post(IMPORT, b"Name,Club\nTam,South")["skipped"]
    assert skipped["detail"] == "Tam is already registered. Their club is not changed to South."


def test_the_ids_of_a_sheet_say_nothing_of_its_names_and_take_none_in_use(api):
    def ids(tournament, sheet):
        api.registered("entrant-2", tournament)
        return [each["id"] for each in api.post(f"/tournaments/{tournament}/players/import", sheet)["players"]]

    assert ids("one", b"Mira Oake\nTam Reeve") == ids("two", b"Una Birch\nBo Ward") == ["entrant-3", "entrant-4"]
