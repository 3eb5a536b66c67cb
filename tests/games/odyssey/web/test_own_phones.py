"""An event in which the organiser types no name, no list and no result."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import confirm, go_offline, intercept, new_tab, press, sees, token, wake
from tests.support.client import M, T, event, slip

LIST = "Unit,Variant,Type,Skill,PV\nPike,P3,BM,4,41"


@pytest.fixture
def phone(device):
    def scan(link):
        page = device(None, width=360, at=link if "/" in link else f"/sign-in#{link}")
        page.wait_for_url(re.compile("/me|/sign-up"))
        return page

    return scan


@pytest.fixture
def phones(api, device):
    api.paired("domination")
    return [device(token(api, "player", player=player), width=360) for player in ("ada", "bo")]


def sign_up(page, name, club=""):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Club").fill(club)
    press(page, "Sign up")


def fill_in(page, winner, ada, bo):
    page.get_by_label("Winner").select_option(label=winner)
    for name, (points, mov) in (("Ada", ada), ("Bo", bo)):
        page.get_by_label(f"{name}: objective points").fill(points)
        page.get_by_label(f"{name}: MOV").fill(mov)


def door_link(desk):
    desk.goto("/t/open/console/players")
    press(desk, "Sign-up by phone")
    press(desk, "Open sign-up")
    return "/sign-in#" + desk.locator("#link").inner_text().partition("#")[2]


def test_from_the_door_to_a_table(api, device, phone):
    desk = api.registered("bo", check_in=True, private=True) and device()
    link = door_link(desk)
    ada = phone(link)
    sign_up(ada, "Åda Kell", "Northgate")
    sees(ada, "You are signed up")
    ada.goto(link)  # scanning again leads back to her page
    press(ada, "Hand in my list")
    ada.get_by_label("Or paste it").fill(LIST)
    press(ada, "Check and hand in")
    sees(ada, "Pike P3")
    press(ada, "Back to my page")
    press(ada, "Check in")
    sees(ada, "You are checked in")

    press(desk, "See who has signed up")
    press(desk, "Check in Bo")
    expect(desk.locator("#counts")).to_have_text(re.compile(r"1 signed up\s+2 checked in\s+1 with a legal list"))
    api.post(f"{T}/rounds", {})
    sees(ada, "Table 1")
    sees(ada, "against Bo")
    late = phone(link)
    sees(late, "Sign-up is closed, as play has begun")


def test_a_namesake_is_asked_and_a_closed_door_says_so(api, device, phone):
    desk = api.registered("bo") and device()
    link = door_link(desk)
    second, third = phone(link), phone(link)
    sign_up(second, "bo")
    second.get_by_label("I am somebody else").check()
    press(second, "Sign up")
    sees(second, "bo (2)")
    desk.get_by_text("Close sign-up").click()
    press(desk, "Yes, close it")
    sees(desk, "Sign-up is closed")
    sign_up(third, "Cy")
    sees(third, "sign-up has closed")
    third.goto(link)
    sees(third, "Sign-up by this code has closed")
    assert len(api.get(f"{T}/players")["players"]) == 2


def test_one_reports_and_the_other_confirms_with_a_tap(api, device, phones):
    (ada, bo), desk = phones, device(at="/t/open/console")
    press(ada, "Enter the result")
    fill_in(ada, "Bo", ("3", "137,5"), ("1", "60"))
    press(ada, "Send")
    sees(ada, "Bo can only win with fewer objective points")
    ada.get_by_label("Winner").select_option(label="Ada")
    go_offline(ada)
    press(ada, "Send")
    sees(ada, "nothing was sent")
    ada.context.set_offline(False)
    expect(ada.get_by_label("Ada: MOV")).to_have_value("137,5")
    press(ada, "Send")
    sees(ada, "Waiting for Bo")
    expect(desk.locator(".tiles .side", has_text="Bo")).to_contain_text("to confirm")
    bo.get_by_role("button", name="Confirm").dblclick()
    sees(ada, "You both agreed: Ada wins")
    match = api.get(M)
    assert (match["source"], match["scores"]["ada"]["mov"], match["version"]) == ("players", 137.5, 2)


def test_reports_that_differ_reach_the_console_until_one_gives_way(api, device, phones):
    (ada, bo), desk = phones, device()
    api.events(M, slip("ada", "bo", kind="result_reported", player="ada"))
    press(wake(bo), "Enter a different result")
    fill_in(bo, "Bo", ("2", "90"), ("2", "90"))
    bo.get_by_text("Tie-break boxes").click()
    bo.get_by_label("Ada: PV destroyed").fill("80")
    bo.get_by_label("Bo: PV destroyed").fill("85.5")
    press(bo, "Send")
    desk.goto("/t/open/console")
    sees(desk, "The players' reports differ at round 1, table 1")
    desk.goto("/t/open/slips")
    sees(desk, "2 tables out")
    press(wake(ada), "Accept theirs")
    sees(ada, "You both agreed: Bo wins")
    assert "Bo wins on PV destroyed, 85.5 to 80" in api.get(f"{M}/replay")["verdict"]


def test_a_match_scored_on_two_phones_ends_in_a_report(api, phones):
    for page, name in zip(phones, ("Ada", "Bo"), strict=True):
        press(page, "Score turn by turn")
        expect(page.get_by_text("Choose")).to_have_count(1)
        page.get_by_text(f"Choose {name}'s units").click()
        page.get_by_role("checkbox").first.check()
        press(page, "Deploy")
    ada, bo = phones
    press(ada, "Time is up")
    press(ada, "End the match")
    press(bo, "Confirm it on my page")
    press(bo, "Confirm")
    sees(bo, "You both agreed")
    assert api.get(M)["logged"]["winner"] == api.get(M)["winner"]


def test_a_contest_reaches_a_judge_and_their_answer_the_player(api, device, phones):
    (_, bo), judge = phones, device(token(api, "judge"))
    api.events(M, slip("ada", "bo"))
    api.events(T, event("penalty_issued", player="ada", offence="game_loss", match="r1-t1", reason="Loaded dice"))
    press(wake(bo), "Is this wrong?")
    press(bo, "Contest the result")
    bo.get_by_label("What is wrong").fill("My MOV was <b>higher</b>")
    press(bo, "Send to the judges")
    sees(wake(judge), "Bo: My MOV was <b>higher</b>")
    press(judge, "Settle the dispute")
    press(judge, "Close the contest")
    confirm(judge, "The cards say otherwise")
    sees(wake(bo), "The cards say otherwise")
    expect(bo.locator("main")).not_to_contain_text(re.compile("Loaded dice|Contest the result"))
    with bo.expect_download() as saved:
        bo.get_by_role("link", name="Save the receipt").click()
    assert saved.value.path().read_text().count(".") == 2


def test_conceding_and_dropping_out(api, phones):
    ada, bo = phones
    press(bo, "Concede")
    press(bo, "Concede the match")
    sees(wake(ada), "By forfeit: Ada wins")
    press(bo, "Drop out")
    press(bo, "Yes, drop out")
    sees(bo, "dropped")
    assert (api.get(M)["ending"], api.get(f"{T}/players/bo")["status"]) == ("forfeit", "dropped")


def test_a_lost_phone_gets_a_new_card(device, phone, phones):
    (lost, bo), desk = phones, device(at="/t/open/console/players/ada")
    press(desk, "Card, or lost phone")
    desk.get_by_text("Lost phone or card?").click()
    press(desk, "Make a new card")
    sees(wake(lost), "This phone does not know who you are")
    sees(phone(desk.locator("#link").inner_text().partition("#")[2]), "against Bo")
    bo.reload()
    sees(bo, "against Ada")


def test_an_organiser_who_plays_keeps_both_sign_ins(api, device):
    page = api.paired() and device(at=f"/sign-in#{token(api, 'player', player='ada')}")
    sees(page, "against Bo")
    press(page, "Standings")
    press(page, "Console")
    sees(page, "Round 1: Bunkers")


def test_taps_that_wait_on_a_shared_phone_never_become_the_other_players_report(api, phone):
    page = api.deployed("domination") and phone(token(api, "player", player="ada"))
    press(page, "Score turn by turn")
    intercept(page, "**/ready", lambda route: route.abort())
    press(page, "Time is up")
    press(page, "End the match")
    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(f"/sign-in#{token(api, 'player', player='bo')}")
    sees(page, "against Ada")
    page.unroute("**/ready")
    press(page, "Score turn by turn")
    sees(page, "Ada made this tap, and the phone passed to Bo")
    assert (api.get(M)["ending"], api.get(M)["reports"]) == (None, {})
    page.goto(f"/sign-in#{token(api, 'player', player='ada')}")
    press(page, "Score turn by turn")
    press(page, "Send again")
    sees(page, "Ada reports")


def test_a_form_that_another_player_opened_names_whose_phone_it_is(api, phone):
    page = api.registered() and phone(token(api, "player", player="ada"))
    press(page, "Drop out")
    (tab := new_tab(page)).goto(f"/sign-in#{token(api, 'player', player='bo', name='Bo')}")
    tab.wait_for_url("**/me")
    press(page, "Yes, drop out")
    sees(page, "This phone is now Bo's")
    assert {player["status"] for player in api.get(f"{T}/players")["players"]} == {"active"}


def test_confirming_a_report_that_has_just_changed_disputes_nothing(api, phones):
    api.events(M, slip("ada", "bo", kind="result_reported", player="ada"))
    sees(bo := wake(phones[1]), "Ada says: Ada wins")
    shown = bo.locator("form", has_text="Confirm").evaluate("form => Object.fromEntries(new FormData(form))")
    api.events(M, slip("bo", "ada", kind="result_reported", player="ada"))
    answer = bo.request.post("/t/open/me/matches/r1-t1/report", form=shown)
    assert "nothing was confirmed" in answer.text()
    assert list(api.get(M)["reports"]) == ["ada"]


def test_an_illegal_list_stays_in_the_box(api, phone):
    api.registered().post(f"{T}/players", {"id": "zo", "name": "Zo"})
    press(page := phone(token(api, "player", player="zo")), "Hand in my list")
    page.get_by_label("Or paste it").fill(too_dear := LIST.replace("41", "401"))
    press(page, "Check and hand in")
    sees(page, "The list is stored, but is not legal")
    expect(page.get_by_label("Or paste it")).to_have_value(too_dear)


def test_a_sign_up_whose_answer_was_lost_is_found_by_scanning_again(api, device, phone):
    link = door_link(api.registered("bo") and device())
    page = phone(link)
    before = page.context.cookies()
    sign_up(page, "Zoë")
    sees(page, "You are signed up")
    page.context.clear_cookies()
    page.context.add_cookies(before)
    page.goto(link)
    sign_up(page, "Zoë")
    sees(page, "You are signed up")
    assert len(api.get(f"{T}/players")["players"]) == 2
    sign_up(other := phone(link), "Zoe")
    sees(other, "Somebody of that name is signed up already")


def test_a_cancelled_round_is_told_until_it_is_paired_again(api, phones):
    api.events(T, event("round_cancelled", round=1, reason="A latecomer"))
    sees(wake(phones[0]), "Round 1 is cancelled")
    api.post(f"{T}/rounds", {"scenario": "bunkers"})
    sees(wake(phones[0]), "Enter the result")
    expect(phones[0].locator("main")).not_to_contain_text("cancelled")


def test_a_tap_that_was_stored_before_the_phone_changed_hands_counts_once(api, phone):
    page = api.deployed("domination") and phone(token(api, "player", player="ada"))
    press(page, "Score turn by turn")
    intercept(
        page, "**/score", lambda route: (route.fetch(), route.abort()) if route.request.post_data else route.fallback()
    )
    with page.expect_event("requestfailed"):
        press(page, "End turn")
    page.request.post("/sign-in", form={"token": token(api, "player", player="bo")})
    page.unroute_all(behavior="ignoreErrors")
    sees(page, "Entered already, and counted once")
    assert api.get(M)["turn"] == 2


def test_the_second_half_of_a_double_tap_presses_nothing_that_slid_under_it(api, phone):
    page = api.deployed("domination") and phone(token(api, "player", player="ada"))
    press(page, "Score turn by turn")
    sees(page, "Latest taps")
    cripples_after_clicking = """(targets) => {
        const click = () => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
        for (const target of targets) document.querySelector(target).dispatchEvent(click());
        return JSON.stringify(localStorage).includes("unit_crippled");
    }"""
    assert not page.evaluate(cripples_after_clicking, ["#recent", ".unit button"])
    assert page.evaluate(cripples_after_clicking, [".unit button"])


def test_where_slips_score_the_scenario_a_report_starts_from_the_logged_mov(api, phone):
    api.deployed("hot_drop", rules="wolfnet-350-v3").events(M, event("time_expired"))
    press(page := phone(token(api, "player", player="ada")), "Enter the result")
    expect(page.get_by_label("Ada: MOV")).to_have_value("30")
    expect(page.get_by_label("Ada: objective points")).to_have_value("")


def test_the_preview_of_a_round_warns_of_an_open_contest(api, device):
    api.registered(swiss_rounds=3)
    for number in (1, 2):
        api.post(f"{T}/rounds", {"scenario": "bunkers"})
        api.events(f"{T}/matches/r{number}-t1", slip("ada", "bo"))
    api.events(M, event("result_contested", player="bo", reason="The boxes are swapped"))
    desk = device(at="/t/open/console")
    press(desk, "Pair round 3")
    sees(desk, "Round 1, table 1 is still contested")
