import re

from playwright.sync_api import expect

from tests.support.browsing import confirm, keys, press, sees, token
from tests.support.client import M, T, event


def test_the_impossible_is_refused_and_the_odd_queried_with_nothing_lost(device, api):
    page = device(token(api.paired("stand_up_fight"), "scorer"))
    first_points, first_mov = page.get_by_label("Objective points").first, page.get_by_label("MOV").first
    page.keyboard.type("1")
    expect(page.locator("legend").first).to_contain_text("Ada")

    keys(page, "", 5, "13½", 0, 20)
    expect(first_points).to_be_focused()
    expect(first_points).to_have_accessible_description("Must be from 0 to 4.")
    expect(first_mov).to_have_value("13½")

    keys(page, 2, "", "", "")
    sees(page, "at least 130 MOV, and Ada has 13.5")
    with page.expect_response(lambda response: response.status == 200 and response.request.method == "POST"):
        keys(page, 3)  # the start of the next slip is no answer to a query
    assert api.get(M)["slip"] is None
    expect(page.get_by_label("really says this")).to_be_focused()
    keys(page, " ")
    sees(page, "Table 1 is stored: Ada wins (Ada 2 OP and 13.5 MOV")

    keys(page, 1, 0, 77, 1, 88)
    sees(page, "already has a slip")
    keys(page, 2, 0, 30, 0, 40, 2)  # over the refused figures; and level, so it asks for the winner
    sees(page, "Table 2 is stored: Di wins (Cy 0 OP and 30 MOV, Di 0 OP and 40 MOV)")


def test_two_desks_enter_slips_at_once(device, api):
    one, other = device(token(api.paired(), "scorer")), device()
    other.goto("/t/open/slips")
    other.keyboard.type("2")
    keys(one, 1, 4, 150, 1, 50)
    sees(other, "1 table out")
    expect(other.get_by_label("Table", exact=True)).to_have_value("2")
    keys(other, "", 3, 90, 0, 10)
    sees(other, "Table 2 is stored")

    head = api.head()
    keys(other, 1, 4, 150, 1, 50)
    sees(other, "Table 1 is stored")
    keys(other, 1, 4, 160, 1, 50)
    expect(other.get_by_label("Table", exact=True)).to_have_accessible_description(re.compile("already has a slip"))
    assert api.head() == head
    press(other, "Replace it with these figures…")
    confirm(other, "Misread")
    assert api.get(M)["scores"]["ada"]["mov"] == 160


def test_a_slip_is_not_stored_on_a_round_that_was_paired_afresh_meanwhile(device, api):
    page = device(token(api.paired(), "scorer"))
    keys(page, 1, 4, 150)
    api.events(T, event("round_cancelled", round=1, reason="Wrong scenario"))
    api.post(f"{T}/rounds", {})
    keys(page, 1, 50)
    sees(page, "The pairings have changed")
    assert {match["status"] for match in api.get(f"{T}/matches")["matches"]} == {"pending"}
