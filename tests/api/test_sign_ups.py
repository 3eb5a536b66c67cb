"""Sign-up sheets through the API. Everybody here is invented."""

from tests.support.client import T

IMPORT = f"{T}/players/import"
SHEET = b"Name,Status\nMira Oake,paid\nUna Birch,refunded\nTam Reeve,paid"


def test_a_dry_run_answers_as_the_real_one_and_stores_nothing(api):
    trial = api.registered("").post(f"{IMPORT}?dry_run=true", SHEET, 200)
    assert [each["row"] for each in trial["skipped"]] == [3]
    assert api.get(f"{T}/players") == {"players": []}
    assert api.post(IMPORT, SHEET) == trial


def test_a_sheet_sent_again_brings_back_nobody_who_was_removed(api):
    mira, tam = api.registered("").post(IMPORT, SHEET)["players"]
    api.post(f"{T}/events", {"events": [{"type": "player_removed", "player": tam["id"], "reason": "Wrong event"}]})
    again = api.post(IMPORT, SHEET)
    assert again["players"] == api.get(f"{T}/players")["players"] == [mira]
    assert "Tam Reeve was registered, and then removed" in again["skipped"][-1]["detail"]


def test_sheets_and_lists_take_an_encoding(api):
    (player,) = api.registered("").post(f"{IMPORT}?encoding=cp852", "Paweł Lis".encode("cp852"))["players"]
    report = api.post("/forces/check?encoding=cp852", "Unit,Type,PV\nŻbik,BM,20".encode("cp852"), 200)
    assert (player["name"], report["units"][0]["chassis"]) == ("Paweł Lis", "Żbik")
    assert "not a known encoding" in api.post(f"{IMPORT}?encoding=klingon", SHEET, 422)["detail"]
