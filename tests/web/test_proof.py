"""The pages that check a receipt and forget a player."""

from io import BytesIO

from hypothesis import given
from hypothesis import strategies as st

from tests.support.browsing import press, sees
from tests.support.client import T, event
from tests.support.receipts import STRANGER, finished, part, receipt, signed_again
from tests.web.test_guard import Browser

FORGET = "T/console/players/ada/forget"


def test_anyone_pastes_a_receipt_and_reads_its_story(device, api):
    saved, page = receipt(finished(api)).decode(), device()
    press(page, "Check a receipt")
    page.get_by_label("Or paste it").fill(saved[:-20])
    press(page, "Check it")
    sees(page, "It is cut short")
    assert page.get_by_label("Or paste it").input_value() == saved[:-20]
    page.get_by_label("Or paste it").fill(saved)
    press(page, "Check it")
    for words in ("This Warledger signed it", "Quillon Zarathe wins", "Quillon missed, says Bo"):
        sees(page, words)


def test_a_strangers_key_is_pointed_out_and_their_text_stays_text(api):
    saved = signed_again(receipt(finished(api)), lambda said: said["names"].update(bo="<b>Bo</b>"))
    page = Browser(api, None).open("POST /receipt", {"file": (BytesIO(saved), "receipt.jws")}).text
    assert ("another key" in page, STRANGER.thumbprint in page, "<b>Bo" in page) == (True, True, False)


def members(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from members(item)


def test_no_signed_receipt_breaks_the_page(api):
    saved, browser = receipt(finished(api)), Browser(api, None)
    places = len(list(members(part(saved, 1))))

    @given(st.integers(0, places - 1), st.sampled_from([None, 0, -1, 10**30, "x", "NaN", [], {}, {"x": "X"}, True]))
    def answers(place, value):
        def change(said):
            owner, key = list(members(said))[place]
            owner[key] = value

        assert browser.open("POST /receipt", {"text": signed_again(saved, change).decode()}).status_code in (200, 422)

    answers()


def test_the_admin_sees_what_will_change_and_types_the_name(api):
    admin = Browser(finished(api))
    assert "“Quillon missed, says Bo” becomes “Forgotten player missed, says Bo”" in admin.open(f"GET {FORGET}").text
    assert "nothing was changed" in admin.open(f"POST {FORGET}", {"name": "Bo"}).text
    assert "Zarathe" in api.fetch(f"{T}/players").text
    for page in (f"POST {FORGET}", f"POST {FORGET}", f"GET {FORGET}"):
        text = admin.open(page, {"name": "quillon zarathe"}).text
        assert ("This player is forgotten" in text, "Zarathe" in text) == (True, False)
    assert admin.open("GET T/console/log").text.count("A player is forgotten") == 1


def test_it_is_not_offered_while_the_tournament_is_open(api):
    finished(api).events(T, event("tournament_reopened", reason="A slip"))
    page = Browser(api).open(f"GET {FORGET}").text
    assert ("only once the tournament is final" in page, "Forget for good" in page) == (True, False)


def test_somebody_who_was_removed_can_be_found_and_a_namesake_is_warned_of(api):
    api.registered().post(f"{T}/players", {"id": "twin", "name": "Àda"})
    api.events(T, event("player_removed", player="twin", reason="A joke"), event("tournament_finalized"))
    admin = Browser(api)
    assert "/t/open/console/players/twin/forget" in admin.open("GET T/console/forget").text
    assert "Somebody else has this name" in admin.open("GET T/console/players/twin/forget").text
    assert "'twin' for Àda" in api.post(f"{T}/players/ADA/forget", {}, 404)["detail"]
