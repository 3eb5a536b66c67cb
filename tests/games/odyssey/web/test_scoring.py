import re

from playwright.sync_api import expect

from tests.games.odyssey.web.phones import actions, phone_at_table, tap, time_is_up
from tests.support.browsing import go_offline, intercept, new_tab, press, sees, settled, token
from tests.support.client import M, T, slip


def test_a_match_is_deployed_and_scored_on_a_phone(device, api):
    page = phone_at_table(device, api.paired("head_hunter"))
    for name, units in (("Ada", ("Bastion", "Wren")), ("Bo", ("Pike", "Mule"))):
        page.get_by_text(f"Choose {name}'s units").click()
        expect(page.get_by_label(re.compile("Commander: (Limpets|Battery|Sappers)"))).to_have_count(0)
        for unit in units:
            page.get_by_label(f"{unit} ").first.check()
            page.get_by_label(f"Commander: {unit}").check()
        press(page, "Deploy")
        sees(page, "It is shown once both have" if name == "Ada" else "Turn 1")
        assert name == "Bo" or "Bastion" not in page.content()

    expect(page.get_by_role("button", name="Pike", exact=True)).to_be_disabled()
    tap(page, "Destroyed: Bo's Pike")
    expect(page.get_by_role("group", name="Ada retrieves a marker")).to_contain_text("0 of 2 retrieved")
    tap(page, "Pike")
    tap(page, "Crippled: Ada's Wren")
    sees(page, "cripples Ada's Wren")
    tap(page, "Undo")
    time_is_up(page)
    sees(page, "Ada wins on objective points, 2 to 0")
    assert api.get(M)["scores"]["bo"]["mov"] == 145


def test_a_dropped_connection_loses_and_doubles_nothing(device, api):
    page = phone_at_table(device, api.deployed("bunkers"))
    damage = page.get_by_role("group", name="Bo's bunker 1").get_by_label("Damage")

    def lose_the_answer(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    intercept(page, "**/score", lose_the_answer)
    damage.fill("7")
    damage.press("Enter")
    expect(page.locator("#offline")).to_be_visible()
    assert actions(api) == [("bunker_hit", "ada", 1, 7)]
    go_offline(page)
    page.unroute_all(behavior="wait")

    for name in ("Destroyed: Bo's Pike", "Destroyed: Bo's Mule", "Undo", "End turn"):
        press(page, name)
    sees(page, "3 waiting to be sent")
    context, url = page.context, page.url
    page.close()
    context.set_offline(False)
    page = new_tab(page)
    page.goto(url)
    sees(page, "Turn 2")
    settled(page)
    assert actions(api) == [("bunker_hit", "ada", 1, 7), ("unit_destroyed", "bo", "pike"), ("turn_ended",)]


def test_taps_outlast_a_crash_of_the_laptop_and_half_typed_figures_a_refresh(device, api, site):
    page = phone_at_table(device, api.deployed("bunkers"))
    damage = page.get_by_role("group", name="Ada's bunker 2").get_by_label("Damage")
    site.kill()
    press(page, "Crippled: Ada's Dray")
    damage.fill("4")
    sees(page, "1 waiting to be sent")
    with site:
        sees(page, "cripples Ada's Dray")
        expect(damage).to_have_value("4")
    assert actions(api) == [("unit_crippled", "ada", "dray")]


def test_two_phones_at_one_table_end_a_turn_once_and_undo_only_their_own(device, api):
    secret = token(api.deployed("point_capture"), "scorer", match="r1-t1")
    adas, bos = device(secret, width=360), device(secret, width=360)
    go_offline(adas)
    for name in ("Destroyed: Bo's Pike", "End turn"):
        press(adas, name)
    sees(adas, "Turn 2")
    tap(bos, "End turn")
    adas.context.set_offline(False)
    sees(adas, "Entered already, and counted once: End turn")
    sees(bos, "destroys Bo's Pike")
    expect(bos.get_by_role("button", name="Undo", exact=True)).to_be_disabled()
    assert actions(api) == [("turn_ended",), ("unit_destroyed", "bo", "pike")]


def test_zones_that_were_chosen_outlast_a_refresh_and_are_recorded_before_the_end_phase(device, api):
    page = phone_at_table(device, api.deployed("overrun"))
    page.get_by_role("combobox", name="Ada's Wren").select_option(label="Bo's home zone")
    tap(page, "Destroyed: Bo's Pike")
    sees(page, "destroys Bo's Pike")
    tap(page, "End turn")
    assert api.get(M)["scores"]["ada"]["objective_points"] == 1


def test_a_deployment_that_is_waiting_to_be_sent_is_not_left_on_screen(device, api):
    page = phone_at_table(device, api.paired())
    go_offline(page)
    page.get_by_text("Choose Ada's units").click()
    page.get_by_label("Wren").check()
    press(page, "Deploy")
    sees(page, "1 waiting to be sent")
    assert (page.locator(":checked").count(), page.locator("output").first.text_content()) == (
        0,
        "0 of 250 PV, 0 of 10 units",
    )


def test_a_round_of_the_cut_is_called_by_its_title(device, api):
    api.registered(level="tournament", swiss_rounds=1, cut_size=2).post(f"{T}/rounds", {"scenario": "overrun"})
    api.events(M, slip("ada", "bo"))
    api.post(f"{T}/rounds", {"scenario": "bunkers"})
    sees(device(token(api, "scorer", match="r2-t1"), width=360), "Final · Bunkers")
