"""What the final sheets must not pass over."""

import re

from tests.games.odyssey.api.test_printouts import FINAL, played, sheet
from tests.support import scenes
from tests.support.client import M, T, event, pdf_text, slip


def test_a_bar_is_a_footnote_on_the_page_to_frame(api):
    played(api).events(T, event("player_barred", player="ada", reason="Unpainted", **{"from": "podium"}), FINAL)
    assert re.search(r"4 Ada \*.*\* Barred from the top three\..*Page 1", sheet(api, "standings.pdf"))


def test_a_cut_that_was_stopped_says_so(api):
    played(api, swiss_rounds=1, cut_size=4)
    for match in api.post(f"{T}/rounds", {})["matches"]:
        api.events(f"{T}/matches/{match['id']}", slip(*match["players"]))
    assert "ended early" not in sheet(api, "bracket.pdf")
    api.events(T, FINAL)
    for text in (sheet(api, "standings.pdf"), sheet(api, "bracket.pdf"), api.fetch(f"{T}/summary.txt").text):
        assert ("ended early, with the final unplayed" in text, "played off" in text) == (True, False)


def test_a_place_on_the_podium_takes_a_result(api):
    api.paired().events(M, event("match_forfeited", player="bo", cause="no_show"))
    api.events(f"{T}/matches/r1-t2", event("match_forfeited", player="di", cause="left_table"))
    api.events(T, FINAL)
    assert re.findall(r"awarded to (\w+)", sheet(api, "certificates.pdf")) == ["Cy", "Ada"]


def test_nor_does_a_campaign_honour_those_with_no_points(api):
    scenes.campaign(api).events(f"{scenes.CAMPAIGN}/matches/g1", *scenes.LOGGED_GAME)
    api.events(scenes.CAMPAIGN, FINAL)
    assert re.findall(r"(\w+) awarded to", pdf_text(api.fetch(f"{scenes.CAMPAIGN}/certificates.pdf"))) == ["Champion"]


def test_a_certificate_has_no_namesakes_number(api):
    played(api).events(T, event("player_renamed", player="cy", name="Ada"), FINAL)
    assert "Ada (2)" in sheet(api, "standings.pdf")
    assert "(2)" not in sheet(api, "certificates.pdf")


def test_an_earlier_revision_says_so_and_has_a_name_of_its_own(api):
    def printed(seq):
        response = api.fetch(f"{T}/standings.pdf?as_of={seq}")
        return pdf_text(response).partition(" Test Open")[0], response.headers["Content-Disposition"].split('"')[1]

    first, current = played(api).seq_of(T, FINAL), ("Final standings", "open-standings.pdf")
    assert printed(first) == current
    api.events(T, event("tournament_reopened", reason="An award was missing"))
    second = api.seq_of(T, FINAL)
    assert printed(first) == ("Final standings, revision 1, now superseded", "open-standings-revision-1.pdf")
    assert printed(second) == current
