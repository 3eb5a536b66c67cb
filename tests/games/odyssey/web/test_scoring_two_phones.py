"""What both phones enter counts once, and neither overrides the other unasked."""

import pytest
from playwright.sync_api import expect

from tests.games.odyssey.web.phones import actions, phone_at_table, points, queue_up, tap, two_phones
from tests.support.browsing import go_offline, sees, settled
from tests.support.client import M, event, void


def test_what_both_phones_enter_is_stored_once_and_nothing_is_red(device, api):
    adas, bos = two_phones(device, api.deployed("capture_the_flag"))
    taps = ("Crippled: Bo's Mule", "Destroyed: Bo's Pike", "Flag 1", "End turn", "Time is up", "End the match")
    go_offline(adas)
    queue_up(adas, *taps)
    tap(bos, *taps)
    stored = actions(api)
    adas.context.set_offline(False)
    settled(adas)
    sees(adas, "Entered already, and counted once: Bo's Mule, Crippled")
    expect(adas.locator("#refused")).to_be_hidden()
    assert (len(stored), actions(api)) == (5, stored)


def test_sending_all_again_ends_no_turn_twice(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    go_offline(page)
    queue_up(page, "End turn", "Destroyed: Bo's Pike", "End turn")
    ending = api.seq_of(M, event("time_expired"))
    page.context.set_offline(False)
    settled(page)
    api.events(M, void(ending), event("turn_ended"), event("turn_ended"))
    sees(page, "Turn 3")
    tap(page, "Send them all again")
    assert (api.get(M)["turn"], actions(api)[-1]) == (3, ("unit_destroyed", "bo", "pike"))


@pytest.mark.parametrize(("answer", "held"), [("Keep theirs", (0, 1)), ("Use mine", (1, 0))])
def test_a_late_claim_does_not_replace_a_newer_one_unasked(device, api, answer, held):
    adas, bos = two_phones(device, api.deployed("domination"))
    go_offline(adas)
    queue_up(adas, "Ada claims")
    tap(bos, "Bo claims")
    adas.context.set_offline(False)
    sees(adas, "Marker 1, Ada claims. Meanwhile another phone has marked it as held by Bo")
    tap(adas, answer)
    assert points(api) == held
