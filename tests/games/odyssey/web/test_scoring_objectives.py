"""The objectives show what is stored and what is waiting."""

import pytest
from playwright.sync_api import expect

from tests.games.odyssey.web.phones import hit, phone_at_table, queue_up
from tests.support.browsing import go_offline, settled


@pytest.mark.parametrize(
    ("scenario", "objective", "button", "status", "stored"),
    [
        ("domination", "Marker 2", "Bo claims", "held by Bo", "Bo claims marker 2"),
        ("capture_the_flag", "Bo brings home", "Flag 2", "1 so far", "Bo brings flag 2 home"),
        ("point_capture", "Bo captures", "Left (1 OP)", "1 of 3", "Bo captures the left point"),
    ],
)
def test_a_waiting_tap_shows_on_its_objective_and_says_whose_it_is(
    device, api, scenario, objective, button, status, stored
):
    page = phone_at_table(device, api.deployed(scenario))
    go_offline(page)
    group = page.get_by_role("group", name=objective)
    group.get_by_role("button", name=button).click()
    expect(page.locator("#recent li").first).to_contain_text(f"{objective}, {button}")
    expect(group.locator("legend")).to_have_text(f"{objective} {status}, not sent")
    page.context.set_offline(False)
    settled(page)
    expect(group.locator("legend")).to_have_text(f"{objective} {status}")
    expect(page.locator("#recent li").first).to_contain_text(stored)


def test_a_bunker_falls_to_waiting_hits_and_stands_again_when_one_is_undone(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    bunker = page.get_by_role("group", name="Bo's bunker 1")
    hit(page, 7)
    settled(page)
    go_offline(page)
    hit(page, 15)
    expect(bunker).to_contain_text("down, not sent")
    expect(bunker.get_by_role("button", name="Hit")).to_be_disabled()
    queue_up(page, "Undo")
    expect(bunker).to_contain_text("13 armour")
    expect(bunker.get_by_role("button", name="Hit")).to_be_enabled()
