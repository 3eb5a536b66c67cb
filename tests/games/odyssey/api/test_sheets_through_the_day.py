"""What the sheets say at the edges of a day: before any result, and after a reopening."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.games.odyssey.api.test_printouts import FINAL, penalty, played, sheet
from tests.support.armies import force_json
from tests.support.client import M, T, event, pdf_text, slip
from tests.support.pdfs import collapsed_pages

REOPENED = event("tournament_reopened", reason="An award was missing")


def test_nobody_is_ranked_until_the_first_result_not_even_for_a_bye(api):
    api.registered("zed bo ada").send("PUT", f"{T}/players/bo/force", force_json("bo") | {"faction": "Marsh"}, 200)
    api.post(f"{T}/rounds", {"tables": [["ada", "bo"]], "byes": ["zed"]})
    text = sheet(api, "standings.pdf")
    assert re.search(
        "in round 1.*Entrants, by name.*Ada.*Bo Marsh.*Zed.*Nobody is ranked before the first result", text
    )
    api.events(M, slip("bo", "ada"))
    assert "1 Bo" in sheet(api, "standings.pdf")


def test_a_missing_list_is_in_bold_among_the_entrants(api):
    bold = []
    api.registered().send("PUT", f"{T}/players/bo/force", force_json("bo"), 200)
    page = PdfReader(BytesIO(api.using(None).fetch(f"{T}/standings.pdf").data)).pages[0]
    page.extract_text(
        visitor_text=lambda text, _, __, font, ___: font and "Bold" in font["/BaseFont"] and bold.append(text)
    )
    assert [text.strip() for text in bold if "list" in text] == ["no list"]


def test_reopened_standings_say_so(api):
    assert "reopened" not in sheet(played(api), "standings.pdf")
    api.events(T, FINAL)
    api.events(T, REOPENED)
    assert re.search(r"Provisional, after round 1[^(]*\(reopened\)", sheet(api, "standings.pdf"))


@pytest.mark.parametrize("name", ["standings", "certificates"])
def test_a_copy_of_a_revision_that_was_cached_before_a_reopening_is_stale(api, name):
    address = f"/api/v1{T}/{name}.pdf?as_of={played(api).seq_of(T, FINAL)}"
    client = api.app.test_client()
    held = {"If-None-Match": client.get(address).headers["ETag"]}
    assert client.get(address, headers=held).status_code == 304
    api.events(T, REOPENED)
    again = client.get(address, headers=held)
    assert "revision 1, now superseded" in pdf_text(again)
    assert f"open-{name}-revision-1.pdf" in again.headers["Content-Disposition"]


def test_the_command_too_says_that_a_revision_is_superseded(api, warledger):
    seq = played(api).seq_of(T, FINAL)
    assert "superseded" not in warledger("standings", "--as-of", seq).output
    api.events(T, REOPENED)
    assert "Final, revision 1, now superseded" in warledger("standings", "--as-of", seq).output


def test_those_who_share_an_award_stand_together(api):
    awards = ("Best painted", "bo"), ("Most sporting", "cy"), ("Best painted", "di")
    played(api).events(T, *(event("award_given", title=title, player=player) for title, player in awards), FINAL)
    assert "Best painted Bo Best painted Di Most sporting Cy" in sheet(api, "standings.pdf")


def test_a_report_leads_with_the_result_that_stands_and_it_is_that_which_is_signed(api):
    played(api).events(T, penalty("ada", "game_loss", match="r1-t1"))
    assert "Bo wins, by a penalty The penalty stands" in sheet(api, "matches/r1-t1/report.pdf")
    assert "Signatures The result that stands: Bo wins, by a penalty." in sheet(api, "matches/r1-t1/audit.pdf")


def test_a_logged_match_has_its_forces_side_by_side_on_one_page(api):
    api.deployed("stand_up_fight").events(M, event("unit_destroyed", owner="bo", unit="pike"), event("time_expired"))
    (text,) = collapsed_pages(api.fetch(f"{T}/matches/r1-t1/report.pdf?paper=letter").data)
    assert "Unit Type PV Fate Unit Type PV Fate" in text


def test_the_pairings_tell_namesakes_apart_by_their_clubs(api):
    clubs = {"ada": "Lancers", "bo": "Irregulars", "cy": "Hussars"}
    api.paired().events(T, *(event("club_changed", player=player, club=club) for player, club in clubs.items()))
    api.events(T, event("player_renamed", player="bo", name="Ada"))
    text = sheet(api, "rounds/1/pairings.pdf")
    assert ("Ada Lancers against" in text, "Ada (2) Irregulars against" in text) == (True, True)
    assert "Hussars" not in text
