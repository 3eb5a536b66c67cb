"""The End Phase scores the hill and the zones as the screen shows them."""

import pytest
from playwright.sync_api import expect

from tests.games.odyssey.web.phones import phone_at_table, points, queue_up, settled, tap, time_is_up, two_phones
from tests.support.browsing import sees

RECORD = "Record who is on it"


def box(page, unit):
    return page.get_by_role("checkbox", name=unit)


@pytest.mark.parametrize(
    ("offline", "each_turn"), [(False, ["End turn"]), (True, ["End turn"]), (True, [RECORD, "End turn"])]
)
def test_ticks_that_stay_on_the_hill_score_every_turn(device, api, offline, each_turn):
    page = phone_at_table(device, api.deployed("king_of_the_hill"))
    page.context.set_offline(offline)
    box(page, "Ada's Bastion").check()
    box(page, "Bo's Mule").check()
    (queue_up if offline else tap)(page, *each_turn * 4)
    page.context.set_offline(False)
    settled(page)
    assert points(api) == (4, 0)


def test_ticks_outlast_a_reload_and_count_when_time_is_up_but_not_for_the_dead(device, api):
    page = phone_at_table(device, api.deployed("king_of_the_hill"))
    box(page, "Ada's Bastion").check()
    box(page, "Bo's Mule").check()
    page.reload()
    expect(box(page, "Bo's Mule")).to_be_checked()
    sees(page, "Not recorded yet")
    tap(page, "Destroyed: Ada's Bastion")
    expect(box(page, "Ada's Bastion")).to_be_hidden()
    time_is_up(page)
    sees(page, "Bo wins")
    assert points(api) == (0, 1)


@pytest.mark.parametrize("offline", [False, True])
def test_an_undone_zone_leaves_the_screen_as_it_leaves_the_score(device, api, offline):
    page = phone_at_table(device, api.deployed("overrun"))
    zone = page.get_by_role("combobox", name="Ada's Wren")
    zone.select_option(label="Bo's home zone")
    tap(page, "Record where they stand")
    assert points(api) == (1, 0)
    page.context.set_offline(offline)
    queue_up(page, "Undo")
    expect(zone).to_have_value("")
    page.context.set_offline(False)
    tap(page, "End turn")
    assert points(api) == (0, 0)


def test_a_refused_measurement_is_kept_whatever_is_stored_later(device, api):
    adas, bos = two_phones(device, api.deployed("king_of_the_hill"))
    adas.context.set_offline(True)
    box(adas, "Ada's Bastion").check()
    queue_up(adas, RECORD)
    tap(bos, "End turn")
    adas.context.set_offline(False)
    sees(adas, "Turn 2")
    box(adas, "Ada's Wren").check()
    tap(adas, RECORD)
    expect(adas.locator("#refused")).to_contain_text("The hill: Ada's BastionTurn 1 was ended on another phone first")


def test_a_measurement_does_not_replace_an_unseen_one_unasked(device, api):
    adas, bos = two_phones(device, api.deployed("king_of_the_hill"))
    adas.context.set_offline(True)
    box(adas, "Ada's Bastion").check()
    queue_up(adas, "End turn")
    box(bos, "Bo's Mule").check()
    tap(bos, RECORD)
    adas.context.set_offline(False)
    tap(adas, "Keep theirs")
    assert points(api) == (0, 1)
    expect(box(adas, "Ada's Bastion")).not_to_be_checked()
