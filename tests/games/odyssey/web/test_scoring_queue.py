"""No tap is lost or doubled, whatever becomes of the connection, the sign-in or the other phone."""

import json
from dataclasses import asdict, replace

import pytest
from playwright.sync_api import expect

from tests.games.odyssey.web.phones import (
    SCORING_PAGE,
    actions,
    hit,
    phone_at_table,
    queue_up,
    tap,
    two_phones,
)
from tests.support.armies import FORCES
from tests.support.browsing import go_offline, intercept, press, sees, settled
from tests.support.client import M, T, deployment, event, void


def test_refused_taps_leave_room_to_play_and_are_kept_in_full_to_send_again(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    go_offline(page)
    damages = [1, 2, 3, 1, 2, 3, 4]
    for damage in damages:
        hit(page, damage)
    ending = api.seq_of(M, event("time_expired"))
    page.context.set_offline(False)
    sees(page, "7 taps not stored")
    page.reload()
    expect(page.locator("#refused li").last).to_contain_text("Bo's bunker 1, Hit for 4Play ended in turn 1")
    assert page.locator(".outbox").bounding_box()["height"] < 160
    assert "'before'" not in page.locator("main").inner_text()
    expect(page.get_by_role("button", name="Send again")).to_have_count(0)

    api.events(M, void(ending))
    tap(page, "Send them all again")
    assert actions(api)[2:] == [("bunker_hit", "ada", 1, damage) for damage in damages]
    expect(page.locator("#refused")).to_be_hidden()


@pytest.mark.parametrize(("answer", "hits"), [("It is the same hit", 1), ("It is another hit", 2)])
def test_the_same_hit_from_a_second_phone_is_asked_about(device, api, answer, hits):
    adas, bos = two_phones(device, api.deployed("bunkers"))
    hit(adas, 5)
    settled(adas)
    hit(bos, 5)
    queue_up(bos, "End turn")
    sees(bos, "Another phone has entered a hit just like it")
    assert len(actions(api)) == 1
    tap(bos, answer)
    hit(bos, 5)  # in the next turn it is no repeat
    settled(bos)
    five = ("bunker_hit", "ada", 1, 5)
    assert actions(api) == [*[five] * hits, ("turn_ended",), five]


def test_leaving_with_unsent_taps_is_warned_of_and_any_page_sends_them(device, api):
    page, dialogs = phone_at_table(device, api.deployed("bunkers")), []
    page.on("dialog", lambda dialog: (dialogs.append(dialog.type), dialog.accept()))
    intercept(page, "**/ready", lambda route: route.abort())
    hit(page, 7)
    expect(page.get_by_text("keep this page open")).to_be_visible()
    press(page, "Standings")
    sees(page, "Round 1, table 1: 1 tap on this phone not stored")
    page.unroute_all(behavior="wait")
    expect(page.locator("#unsent")).to_be_empty()
    assert (dialogs, actions(api)) == (["beforeunload"], [("bunker_hit", "ada", 1, 7)])


def test_a_revoked_phone_is_shown_its_unsent_taps_and_sends_them_once_signed_in_again(device, api):
    api.deployed("bunkers")
    first, second = (api.post(f"{T}/tokens", {"role": "scorer", "name": name, "match": "r1-t1"}) for name in "AB")
    page = phone_at_table(device, api, first["token"])
    go_offline(page)
    hit(page, 7)
    api.send("DELETE", f"{T}/tokens/{first['id']}")
    page.context.set_offline(False)
    sees(page, "Scan your card, or the code on its slip, again")
    sees(page, "This phone is no longer signed in to that match")
    sees(page, "Bo's bunker 1, Hit for 7")
    page.goto(f"/sign-in#{second['token']}")
    sees(page, "hits Bo's bunker 1 for 7")


def test_what_version_0_1_0_left_on_a_phone_is_sent_or_shown(device, api):
    def old(name, label, *fields, **more):
        return {"id": name * 24, "label": label, "fields": [*fields, ["turn", 1]], **more}

    page = phone_at_table(device, api.deployed("bunkers"))
    left = {
        "queue": [
            old("a", "Time is up: end the match", ["with", '{"type":"time_expired"}'], tried=True),
            old("b", "Undo", ["undo", "a" * 24], undoes="Time is up: end the match", reopensTurn=False),
            old(
                "c", "Bo's bunker 1, Hit", ["damage", "7"], ["with", '{"type":"bunker_hit","player":"ada","bunker":1}']
            ),
        ],
        "refused": ["End turn: not stored. Turn 1 was ended on another phone first."],
    }
    for name, taps in left.items():
        page.evaluate("([key, taps]) => localStorage.setItem(key, taps)", [f"{name} {SCORING_PAGE}", json.dumps(taps)])
    page.reload()
    sees(page, "hits Bo's bunker 1 for 7")
    sees(page, "End turn: not stored")
    assert api.get(M)["ending"] is None


def test_a_refused_deployment_keeps_its_ticks(device, api):
    page = phone_at_table(device, api.paired(level="competition"))
    page.get_by_text("Choose Ada's units").click()
    for unit in ("Bastion", "Marten", "Wren", "Spare"):
        page.get_by_label(unit).check()
    tap(page, "Deploy")
    sees(page, "Not deployed. A deployment has at most 250 PV, and Ada's has 258 PV")
    page.get_by_text("Choose Ada's units").click()
    sees(page, "258 of 250 PV")
    expect(page.get_by_role("button", name="Send again")).to_have_count(0)
    page.get_by_label("Wren").uncheck()
    tap(page, "Deploy")
    sees(page, "It is shown once both have")
    expect(page.locator("#refused")).to_be_hidden()


def test_twins_have_the_same_names_on_buttons_in_the_story_and_in_refusals(device, api):
    twins = [asdict(replace(FORCES["bo"][0], id=name, chassis="Mantis", variant="M1")) for name in ("left", "right")]
    api.paired().send("PUT", f"{T}/players/bo/force", {"units": twins}, 200)
    api.events(M, deployment("ada", "wren"), deployment("bo", "left right"))
    page = phone_at_table(device, api)
    expect(page.locator("#units-2 .label")).to_have_text(["Mantis M1 #1", "Mantis M1 #2"])
    tap(page, "Destroyed: Bo's Mantis M1 #2")
    sees(page, "destroys Bo's Mantis M1 #2")
    again = api.events(M, event("unit_destroyed", owner="bo", unit="right"), expect=409)
    assert again["detail"].startswith("Bo's Mantis M1 #2 was destroyed")
