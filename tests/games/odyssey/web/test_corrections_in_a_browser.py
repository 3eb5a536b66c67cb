"""A judge's corrections that used to go wrong unseen."""

import pytest
from playwright.sync_api import expect

from tests.support.armies import BO
from tests.support.browsing import confirm, keys, press, sees, token
from tests.support.client import M, T, deployment, event, hit, slip, void

AUDIT = "/t/open/matches/r1-t1/audit"


def step(api, kind, nth=0):
    return [step["seq"] for step in api.get(f"{M}/replay")["steps"] if step["type"] == kind][nth]


def dropped(api):
    return [row["player"] for row in api.get(f"{T}/standings")["rows"] if row["status"] == "dropped"]


@pytest.fixture
def judge(device, api):
    def at(path):
        return device(token(api, "judge"), at=path)

    return at


def test_a_judge_who_would_void_a_deployment_is_led_to_replace_it(judge, api):
    api.deployed().events(M, hit(15))
    page = judge(f"{AUDIT}?step={step(api, 'deployment_declared', 1)}")
    press(page, "Void")
    press(page, "Replace the deployment instead")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(len(BO.split()))
    page.get_by_label("Mule").uncheck()
    press(page, "Show the effect")
    confirm(page, "The Mule stayed in its box")
    match = api.get(M)
    assert (match["deployments"]["bo"]["pv"], match["scores"]["ada"]["objective_points"]) == (181, 1)


def test_a_deployment_that_was_voided_and_entered_again_is_put_in_its_place(judge, api):
    api.deployed().events(M, hit(15))
    api.events(M, void(step(api, "deployment_declared", 1)), deployment("bo", BO))
    page = judge(AUDIT)
    press(page, "Replace Bo's deployment")
    press(page, "Show the effect")
    confirm(page, "Entered again by mistake")
    expect(page.get_by_role("link", name="Replace Bo's deployment")).to_have_count(0)
    assert (api.get(M)["ignored"], api.get(M)["scores"]["ada"]["objective_points"]) == ([], 1)


def test_replacing_a_measurement_opens_with_its_ticks(judge, api):
    on_the_hill = [{"owner": "ada", "unit": "wren"}, {"owner": "bo", "unit": "pike"}]
    api.deployed("king_of_the_hill").events(M, event("hill_measured", units=on_the_hill), event("turn_ended"))
    page = judge(f"{AUDIT}?step={step(api, 'hill_measured')}")
    expect(page.get_by_role("region", name="This step")).to_contain_text("Bo's Pike")
    press(page, "Replace")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    expect(page.get_by_role("checkbox", name="Ada's Wren")).to_be_checked()


def test_a_replacement_slip_is_queried_and_takes_the_drop_back_and_so_does_a_void(judge, api):
    api.paired().events(M, slip("ada", "bo", drops=["bo"]))
    page = judge(AUDIT)
    sees(page, "Bo has dropped")
    press(page, "Replace the slip")
    expect(page.get_by_label("Bo drops")).to_be_checked()
    page.get_by_label("Bo drops").uncheck()
    page.get_by_label("Ada drops").check()
    page.get_by_label("Bo: objective points").fill("4")
    press(page, "Show the effect")
    sees(page, "Bo rejoins")
    sees(page, "Both have 4 objective points")
    page.get_by_role("checkbox").check()
    confirm(page, "Misread")
    assert dropped(api) == ["ada"]

    press(page, "Void")
    sees(page, "Ada rejoins")
    confirm(page, "Another table's slip")
    assert dropped(api) == []


def test_a_void_that_takes_away_the_ending_says_that_the_dispute_stays(judge, api):
    api.deployed().events(M, hit(15), event("time_expired"), slip("bo", "ada"))
    page = judge(f"{AUDIT}?step={step(api, 'time_expired')}")
    press(page, "Void")
    sees(page, "stays disputed")
    confirm(page, "Time was not up")
    sees(page, "Log, as it last ended")
    expect(page.get_by_role("link", name="Void", exact=True)).to_have_count(0)


def test_the_desk_queries_a_slip_against_a_log_one_end_phase_short(device, api):
    api.deployed().events(M, *(hit(20, bunker=bunker) for bunker in (1, 2, 3)))
    page = device(token(api, "scorer"))
    keys(page, 1, 1, 30, 3, 50)
    sees(page, "log says otherwise, once its turn is ended: Ada wins")
    assert api.get(M)["slip"] is None
