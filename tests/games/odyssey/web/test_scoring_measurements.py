"""The End Phase scores the hill and the zones as the screen shows them."""

import pytest
from playwright.sync_api import expect

from tests.games.odyssey.web.phones import (
    actions,
    phone_at_table,
    points,
    queue_up,
    take_back,
    tap,
    time_is_up,
    two_phones,
)
from tests.support.browsing import go_offline, sees, settled
from tests.support.client import M


def box(page, unit):
    return page.get_by_role("checkbox", name=unit)


@pytest.mark.parametrize("offline", [False, True])
def test_ticks_that_stay_on_the_hill_score_every_turn(device, api, offline):
    page = phone_at_table(device, api.deployed("king_of_the_hill"))
    if offline:
        go_offline(page)
    box(page, "Ada's Bastion").check()
    box(page, "Bo's Mule").check()
    (queue_up if offline else tap)(page, *["End turn"] * 4)
    page.context.set_offline(False)
    settled(page)
    assert points(api) == (4, 0)


def test_ticks_outlast_a_reload_and_count_when_time_is_up_but_not_for_the_dead(device, api):
    page = phone_at_table(device, api.deployed("king_of_the_hill"))
    box(page, "Ada's Bastion").check()
    box(page, "Bo's Mule").check()
    page.reload()
    expect(box(page, "Bo's Mule")).to_be_checked()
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
    settled(page)
    assert points(api) == (1, 0)
    if offline:
        go_offline(page)
    queue_up(page, "Undo")
    expect(zone).to_have_value("")
    page.context.set_offline(False)
    tap(page, "End turn")
    assert points(api) == (0, 0)


def test_marks_of_both_phones_count_whichever_ends_the_turn(device, api):
    adas, bos = two_phones(device, api.deployed("king_of_the_hill"))
    go_offline(bos)
    box(adas, "Ada's Bastion").check()
    settled(adas)
    box(bos, "Bo's Mule").check()
    queue_up(bos, "End turn", "End turn")
    bos.context.set_offline(False)
    settled(bos)
    assert points(api) == (2, 0)
    expect(box(bos, "Ada's Bastion")).to_be_checked()
    expect(box(adas, "Bo's Mule")).to_be_checked()


@pytest.mark.parametrize(("reopen", "scored"), [(False, 1), (True, 2)])
def test_a_mark_that_missed_its_turn_is_asked_about(device, api, reopen, scored):
    adas, bos = two_phones(device, api.deployed("king_of_the_hill"))
    go_offline(adas)
    box(adas, "Ada's Bastion").check()
    box(adas, "Ada's Wren").check()
    queue_up(adas, "End turn", "End turn")
    tap(bos, "End turn")
    adas.context.set_offline(False)
    sees(adas, "Ada's Bastion, On the hill. Turn 1 was ended on another phone first")
    if reopen:
        take_back(adas, "Turn 1: End Phase")
        expect(adas.locator("#recent")).not_to_contain_text("Turn 1: End Phase")
    tap(adas, "Count it from now")
    assert (points(api), api.get(M)["turn"]) == ((scored, 0), 3)


@pytest.mark.parametrize(("answer", "zone"), [("Keep theirs", "battle"), ("Use mine", "home")])
def test_a_late_mark_does_not_replace_a_newer_one_unasked(device, api, answer, zone):
    adas, bos = two_phones(device, api.deployed("overrun"))
    go_offline(adas)
    for page, label in ((adas, "Bo's home zone"), (bos, "Bo's battle zone")):
        page.get_by_role("combobox", name="Ada's Wren").select_option(label=label)
    settled(bos)
    adas.context.set_offline(False)
    sees(adas, "another phone has marked it as in Bo's battle zone")
    tap(adas, answer)
    assert actions(api)[-1] == ("zones_measured", [{"owner": "ada", "unit": "wren", "side": "bo", "zone": zone}])
