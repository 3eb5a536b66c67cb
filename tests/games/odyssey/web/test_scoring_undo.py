"""Whatever was tapped by mistake can be taken back, and the page says truly whether it was."""

from playwright.sync_api import expect

from service.commands.access import ADMIN
from service.commands.tokens import issue_slip_codes
from tests.games.odyssey.web.phones import (
    SCORING_PAGE,
    actions,
    hit,
    phone_at_table,
    queue_up,
    take_back,
    tap,
    time_is_up,
    two_phones,
)
from tests.support.browsing import go_offline, intercept, sees, settled, token
from tests.support.client import M, slip


def test_time_is_up_undone_with_no_connection_never_arrives(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    go_offline(page)
    time_is_up(page)
    expect(page.locator("#offline")).to_be_visible()
    queue_up(page, "Undo")
    sees(page, "Undone: Time is up")
    for damage in (5, 5, 6):
        hit(page, damage)
    page.context.set_offline(False)
    settled(page)
    assert actions(api) == [("bunker_hit", "ada", 1, damage) for damage in (5, 5, 6)]


def test_a_tap_whose_answer_was_lost_is_undone_on_the_laptop_too(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    intercept(page, "**/score", lambda route: (route.request.method == "POST" and route.fetch(), route.abort()))
    time_is_up(page)
    expect(page.locator("#offline")).to_be_visible()
    queue_up(page, "Undo")
    sees(page, "To be undone: Time is up")
    hit(page, 5)
    page.unroute_all(behavior="wait")
    settled(page)
    assert [kind for kind, *_ in actions(api)] == ["time_expired", "event_voided", "bunker_hit"]


def test_time_is_up_asks_first_and_once_stored_is_undone_even_offline(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    tap(page, "Time is up", "Keep playing")
    assert actions(api) == []
    time_is_up(page)
    expect(page.locator("#verdict")).to_be_visible()
    go_offline(page)
    queue_up(page, "Undo", "End turn")
    expect(page.locator("#verdict")).to_be_hidden()
    page.context.set_offline(False)
    settled(page)
    assert (api.get(M)["ending"], api.get(M)["turn"]) == (None, 2)


def test_undo_reaches_past_the_other_phones_tap_and_two_of_ones_own(device, api):
    adas, bos = two_phones(device, api.deployed("bunkers"))
    tap(adas, "Destroyed: Bo's Pike", "Destroyed: Bo's Mule", "Destroyed: Bo's Sappers")
    tap(bos, "Destroyed: Ada's Wren")
    sees(adas, "destroys Ada's Wren")
    tap(adas, "Undo")
    take_back(adas, "destroys Bo's Pike")
    settled(adas)
    assert [score["pv_destroyed"] for score in api.get(M)["scores"].values()] == [39, 35]
    expect(adas.get_by_role("button", name="Destroyed: Bo's Pike")).to_be_enabled()


def test_a_reprinted_slip_undoes_what_the_first_entered(device, api):
    def printed():
        return issue_slip_codes(api.service, ADMIN, "open", {"r1-t1": "Round 1, table 1"})["r1-t1"]

    api.deployed("bunkers")
    page = phone_at_table(device, api, printed())
    tap(page, "Destroyed: Bo's Pike")
    page.goto(f"/sign-in#{printed()}")
    tap(page, "Undo")
    assert api.get(M)["scores"]["ada"]["pv_destroyed"] == 0


def test_a_tap_under_an_earlier_token_is_not_put_down_to_another_phone(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    tap(page, "Destroyed: Bo's Pike")
    page.goto(f"/sign-in#{token(api, 'scorer', match='r1-t1')}")
    expect(page.locator("#recent li", has_text="destroys Bo's Pike")).to_contain_text("From another sign-in.")


def test_an_undo_that_is_refused_is_never_called_undone(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    tap(page, "Destroyed: Bo's Pike")
    go_offline(page)
    queue_up(page, "Undo")
    sees(page, "To be undone")
    api.events(M, slip("ada", "bo"))
    page.context.set_offline(False)
    sees(page, "1 tap not stored. A result has been entered")
    expect(page.locator("#queue")).to_have_text("")
    expect(page.get_by_role("button", name="Send again")).to_have_count(0)
    expect(page.locator("#latest")).to_contain_text("nothing can be undone at the table. A judge can correct it.")
    expect(page.locator("#recent")).to_contain_text("destroys Bo's Pike")


def test_an_undo_goes_ahead_of_a_waiting_end_turn(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    tap(page, "Destroyed: Bo's Pike")
    go_offline(page)
    queue_up(page, "End turn")
    take_back(page, "destroys Bo's Pike")
    page.context.set_offline(False)
    settled(page)
    assert [kind for kind, *_ in actions(api)] == ["unit_destroyed", "event_voided", "turn_ended"]


def test_a_wrong_kill_is_undone_after_the_other_phone_has_ended_the_turn(device, api):
    adas, bos = two_phones(device, api.deployed("bunkers"))
    tap(adas, "Destroyed: Bo's Pike")
    tap(bos, "End turn", "Destroyed: Ada's Wren")
    sees(adas, "That was in an earlier turn. Take back the later taps first.")
    tap(adas, "Undo")
    assert (api.get(M)["turn"], [score["pv_destroyed"] for score in api.get(M)["scores"].values()]) == (2, [0, 35])


def test_nothing_is_stored_once_the_slip_is_in_since_it_could_not_be_undone(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    go_offline(page)
    api.events(M, slip("ada", "bo"))
    queue_up(page, "Destroyed: Bo's Pike")
    page.context.set_offline(False)
    sees(page, "1 tap not stored. The result was in first")
    sees(page, "scoring here is over")
    expect(page.get_by_role("button", name="End turn")).to_have_count(0)
    assert [kind for kind, *_ in actions(api)] == ["slip_submitted"]


def test_a_judge_scores_under_a_slip_and_can_undo_it(device, api):
    api.deployed("bunkers").events(M, slip("ada", "bo"))
    page = device(at=SCORING_PAGE)
    tap(page, "Destroyed: Bo's Pike", "Undo")
    assert [kind for kind, *_ in actions(api)] == ["slip_submitted", "unit_destroyed", "event_voided"]
