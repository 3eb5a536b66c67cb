import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import confirm, intercept, keyboard_of, keys, press, sees, token
from tests.support.client import M, T, event, pdf_text


def looks_up(page):
    expect(page.get_by_role("button", name="Go on")).to_be_visible()
    page.keyboard.press("Escape")


def stored(api):
    return [match["table"] for match in api.get(f"{T}/matches")["matches"] if match["source"]]


def test_a_figure_below_zero_is_told_the_range(device, api):
    page = device(token(api.paired(), "scorer"))
    keys(page, 1, 3, 120, 1, -40)
    expect(page.get_by_label("MOV").last).to_have_accessible_description(re.compile("Must be from 0 to"))


def test_the_impossible_is_refused_and_the_odd_queried_with_nothing_lost(device, api):
    page = device(token(api.paired("stand_up_fight"), "scorer"))
    first_points, first_mov = page.get_by_label("Objective points").first, page.get_by_label("MOV").first
    keyboard_of(page).type("1")
    expect(page.locator("legend").first).to_contain_text("Ada")

    keys(page, "", 5, "13½", 0, 20)
    looks_up(page)
    expect(first_points).to_be_focused()
    expect(first_points).to_have_accessible_description("Must be from 0 to 4.")
    expect(first_mov).to_have_value("13½")

    keys(page, 2, "", "", "")
    sees(page, "at least 130 MOV, and Ada has 13.5")
    keys(page, 3, " ")  # the start of the next slip is no answer to a query
    looks_up(page)
    assert api.get(M)["slip"] is None
    expect(page.get_by_label("really says this")).to_be_focused()
    keys(page, " ")
    sees(page, "Table 1 is stored: Ada wins (Ada 2 OP and 13.5 MOV")

    keys(page, 1, 0, 77, 1, 88)
    sees(page, "already has a slip")
    looks_up(page)
    keys(page, 2, 0, 30, 0, 40, "b")  # over the refused figures; and level, so it asks for the winner
    sees(page, "Table 2 is stored: Di wins (Cy 0 OP and 30 MOV, Di 0 OP and 40 MOV)")


def test_two_desks_enter_slips_at_once(device, api):
    one, other = device(token(api.paired(), "scorer")), device()
    other.goto("/t/open/slips")
    keyboard_of(other).type("2")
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


@pytest.mark.parametrize(
    "first",
    [(1, 3, 180, 1, 625), (1, 4, 100, 4, 90, "a"), (1, 2, 100, 2, 90), (9, 3, 180, 1, 60)],
    ids=["refused", "queried", "level, and the winner not noticed", "no such table"],
)
def test_nothing_is_stored_until_the_typist_has_looked_up(device, api, first):
    page = device(token(api.paired(), "scorer"))
    keys(page, *first, 2, 3)
    sees(page, "slip is not stored")
    keys(page, 150, 1, 40, "\t", " ", "")
    sees(page, "not stored either")
    sees(page, "3 ⏎ 150 ⏎ 1 ⏎ 40 ⏎")
    assert stored(api) == []
    expect(page.get_by_label("MOV").last).to_have_value(str(first[4]))

    press(page, "Put this slip aside")
    keys(page, 2, 3, 150, 1, 40)
    sees(page, "Table 2 is stored")
    assert stored(api) == [2]


def test_a_lost_connection_stops_the_desk_too_and_the_slip_is_stored_once(device, api):
    page = device(token(api.paired(), "scorer"))
    keys(page, 2, 3, 150, 1, 40)
    sees(page, "Table 2 is stored")
    intercept(
        page,
        "**/slips",
        lambda route: (route.fetch(), route.abort()) if route.request.method == "POST" else route.fallback(),
    )
    keys(page, 1, 3, 180, 1, 62)
    sees(page, "may not be stored")
    expect(page.locator(".notice.good")).to_have_count(0)
    page.unroute_all(behavior="wait")
    keys(page, 2)
    expect(page.get_by_label("MOV").last).to_have_value("62")

    looks_up(page)
    page.keyboard.press("Enter")
    sees(page, "Table 1 is stored: Ada wins (Ada 3 OP and 180 MOV, Bo 1 OP and 62 MOV)")
    assert api.get(M)["version"] == 1


def test_a_click_on_the_wrong_figure_mends_it_and_keys_typed_ahead_reach_the_drop_box(device, api):
    page = device(token(api.paired(), "scorer"))
    keys(page, 1, 3, 180, 1, 625)
    sees(page, "Table 1's slip is not stored")
    page.get_by_label("MOV").last.click()
    page.keyboard.press("Control+a")
    waiting = []
    intercept(
        page, "**/slips", lambda route: waiting.append(route) if route.request.method == "POST" else route.fallback()
    )
    keys(page, 62.5, 2, 3, 150, 1)
    page.keyboard.type("40")
    for key in ("Tab", "Tab", "Tab", "Space", "Enter"):
        page.keyboard.press(key)
    page.unroute_all()
    sees(page, "Table 2 is stored: Cy wins (Cy 3 OP and 150 MOV, Di 1 OP and 40 MOV). Di drops.")
    assert api.get(M)["scores"]["bo"]["mov"] == 62.5


def test_a_tables_sign_in_is_offered_its_own_table_alone(device, api):
    page = device(token(api.paired(), "scorer", match="r1-t1"), at="/t/open/slips")
    expect(page.get_by_role("complementary")).not_to_contain_text("Cy")
    keys(page, 2, 3, 150, 1, 40)
    sees(page, "You are signed in for another table")
    assert stored(api) == []


def test_level_points_ask_for_the_letter_on_the_paper_with_no_word_of_the_slip_before(device, api):
    assert {"A Ada", "B Bo"} <= {*re.findall(r"[AB] \w+", pdf_text(api.paired().fetch(f"{T}/rounds/1/slips.pdf")))}
    page = device(token(api, "scorer"))
    keys(page, 2, 3, 150, 1, 40)
    sees(page, "Table 2 is stored")
    keys(page, 1, 2, 100, 2, 90)
    expect(page.get_by_label("Winner")).to_be_focused()
    expect(page.get_by_label("Winner")).to_have_accessible_description(re.compile("level"))
    expect(page.locator(".notice.good")).to_have_count(0)


def test_a_slip_that_opens_a_dispute_says_so(device, api):
    page = api.paired().events(M, event("match_forfeited", player="ada", cause="no_show")) and device(
        at="/t/open/slips"
    )
    keys(page, 1, 3, 150, 1, 40)
    looks_up(page)
    keys(page, " ")
    expect(page.locator("#saved.warn")).to_contain_text("the match is disputed. Settle the dispute")
    keys(page, 1, 3, 160, 1, 40)
    sees(page, "You can replace it")
