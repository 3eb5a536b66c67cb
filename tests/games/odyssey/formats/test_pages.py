"""Formats in a browser."""

import codecs

from playwright.sync_api import expect

from tests.games.odyssey.formats.house import THURSDAY
from tests.games.odyssey.web.phones import pause, phone_at_table, points, tap, two_phones
from tests.support.armies import force_json
from tests.support.browsing import confirm, go_offline, keys, press, sees, settled
from tests.support.client import M, T, event, slip

RULES = "/t/open/console/rules"


def fill(page, **values):
    for label, value in values.items():
        page.get_by_label(label.replace("_", " "), exact=True).first.fill(str(value))


def button(page, objective, name):
    pause(page)
    return page.get_by_role("group", name=objective).get_by_role("button", name=name)


def test_from_300_points_with_draws_to_a_players_page(device, api):
    page = device()
    press(page, "New tournament")
    fill(page, Name="Club night")
    page.get_by_label("Format").select_option(label="Wolfnet 350, version 3.2")
    for step in ("Create", "Rules", "Change the numbers"):
        press(page, step)
    fill(page, PV_of_a_force=300, PV_deployed=310, Banned_units="Foot (Rifle, Ballistic)\nStoat")
    page.get_by_label("Level objective points").select_option(label="A draw, except in the cut")
    press(page, "Show the effect")
    expect(page.get_by_label("PV deployed")).to_have_accessible_description(
        "A deployment of 310 PV is more than the 300 PV of a whole force."
    )
    fill(page, PV_deployed=250)
    press(page, "Show the effect")
    sees(page, "Changed: Level OP is a draw")
    confirm(page, "House rules")
    sees(page, "differ from Wolfnet 350, version 3.2 in 4 places")

    [listing] = api.get("/tournaments")["tournaments"]
    assert api.get(f"/tournaments/{listing['id']}/format")["force"]["banned"] == ["Foot (Rifle, Ballistic)", "Stoat"]
    phone = device(None, width=360, at=f"/t/{listing['id']}/rules")
    press(phone, "Check your list against them")
    phone.get_by_label("Or paste it").fill("Unit,Variant,Type,Skill,PV\nStoat,S1,BM,4,40")
    press(phone, "Check")
    sees(phone, "Stoat is banned.")


def test_a_scenario_is_added_and_changed_with_each_fault_at_its_row(device, api):
    api.registered()
    page = device(at=RULES)
    press(page, "Add a scenario")
    fill(page, Title="Überfall")
    page.locator("[name='objectives/2/name']").fill("The <bridge>")
    press(page, "Show the effect")
    expect(page.locator("[name='objectives/2/points']")).to_have_accessible_description("Fill this in.")
    page.locator("[name='objectives/2/points']").fill("3")
    press(page, "Show the effect")
    sees(page, "Überfall cannot be won on objectives")
    press(page, "Change")
    page.locator("[name='objectives/2/times']").fill("2")
    press(page, "Show the effect")
    confirm(page, "For round 3")
    press(page, "Change Überfall")
    page.locator("[name='objectives/0/name']").fill("The ford")
    press(page, "Show the effect")
    confirm(page, "No bridge")
    [objective] = api.get(f"{T}/format")["scenario"]["uberfall"]["objectives"]
    assert (objective["id"], objective["name"], objective["times"]) == ("the_bridge", "The ford", 2)


def test_an_uploaded_document_is_mended_on_the_page_and_stored_once(device, api):
    api.registered().send("PUT", f"{T}/players/ada/force", force_json("ada"), 200)
    page, saved = device(), codecs.BOM_UTF8 + 'name = "Zoë’s"\r\n[force]\r\npvv = 300\r\n'.encode()
    page.goto(RULES)
    press(page, "Upload the rules")
    page.get_by_label("as a file").set_input_files({"name": "rules.toml", "mimeType": "text/plain", "buffer": saved})
    press(page, "Show the effect")
    sees(page, "force.pvv: Unknown field")
    text = page.get_by_label("The document", exact=True)
    text.fill(text.input_value().replace("pvv", "pv"))
    press(page, "Show the effect")
    sees(page, "Ada's list is judged again: 1 violation.")
    before = api.head()
    confirm(page, "As agreed")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the rules").click()
    press(page, "Upload the rules")
    page.get_by_label("as a file").set_input_files(download.value.path())
    press(page, "Show the effect")
    sees(page, "These are the rules already")
    assert (api.head(), api.get(f"{T}/format")["name"]) == (before + 2, "Zoë’s")


def test_an_older_form_changes_only_what_was_typed_in_it(device, api):
    page = device()
    api.registered(rules={"force": {"banned": ["Stoat", "Pike"]}})
    page.goto(RULES)
    press(page, "Change the numbers")
    api.events(T, event("format_changed", format=THURSDAY, reason="From the other desk"))
    fill(page, Units_in_a_force=12)
    page.get_by_label("Bunkers").uncheck()
    press(page, "Show the effect")
    confirm(page, "Fewer units")
    expected = THURSDAY | {"force": {"pv": 320, "units": 12}, "scenarios": ["salvage", "mystery"]}
    assert api.get(f"{T}/format") == api.post("/formats/check", expected, 200)


def test_words_for_the_slip_that_a_change_has_outdated_are_queried(device, api):
    page = device()
    api.registered(rules="wolfnet-350-v3")
    page.goto(RULES)
    sees(page, "These are the rules of Wolfnet 350, version 3.2, unchanged.")
    press(page, "Change Overrun")
    page.locator("[name='objectives/0/points']").fill("2")
    press(page, "Show the effect")
    sees(page, "Overrun scores differently now, but its slip still says")


def test_after_round_1_only_what_can_change_is_offered(device, api):
    api.paired(rules=THURSDAY)
    page = device(at=RULES)
    expect(page.get_by_role("link", name="Choose another format")).to_have_count(0)
    press(page, "Change the clock or the scenarios")
    expect(page.get_by_label("PV deployed")).to_have_count(0)
    fill(page, Minutes_of_play=40)
    press(page, "Show the effect")
    sees(page, "Round 1 is timed as paired: 5 minutes of set-up, then 55 of play.")
    confirm(page, "Running late")
    sees(page, "Round 1 is timed as paired")
    assert api.get(f"{T}/format")["clock"] == {"set_up": 5, "play": 40}


def test_a_defined_scenario_is_scored_on_a_phone_with_no_connection(device, api):
    page = phone_at_table(device, api.deployed("salvage", rules=THURSDAY))
    go_offline(page)
    for objective, name in (("A crate", "Ada scores"), ("A crate", "Ada scores"), ("The yard", "Bo holds")):
        button(page, objective, name).click()
    expect(button(page, "A crate", "Ada scores")).to_be_disabled()
    sees(page, "A crate Ada 2 of 2, Bo 0 of 2, not sent")
    page.context.set_offline(False)
    settled(page)
    sees(page, "The yard held by Bo")
    expect(button(page, "The yard", "Bo holds")).to_be_disabled()
    expect(button(page, "The crane", "Nobody holds")).to_be_disabled()
    tap(page, "Time is up", "End the match")
    sees(page, "Ada and Bo draw, level on 2 objective points")


def test_two_phones_are_asked_before_one_deed_counts_twice(device, api):
    one, other = two_phones(device, api.deployed("salvage", rules=THURSDAY))
    go_offline(other)
    for page, holder in ((one, "Ada holds"), (other, "Bo holds")):
        button(page, "A crate", "Ada scores").click()
        button(page, "The yard", holder).click()
    settled(one)
    other.context.set_offline(False)
    press(other, "It is the same one")
    pause(other)
    press(other, "Keep theirs")
    settled(other)
    assert points(api) == (3, 0)


def test_no_phone_is_asked_about_a_deed_that_could_not_count_again(device, api):
    api.deployed("salvage", rules=THURSDAY)
    api.events(M, event("objective_scored", player="ada", objective="crate"), event("turn_ended"))
    one, other = two_phones(device, api)
    go_offline(other)
    for page in (one, other):
        button(page, "A crate", "Ada scores").click()
    settled(one)
    other.context.set_offline(False)
    sees(other, "Entered already")
    sees(other, "Ada 2 of 2")
    assert points(api) == (2, 0)


def test_standings_with_draws_fit_a_phone(device, api):
    api.paired(rules=THURSDAY).events(M, slip("ada", "bo", (6, 210.5), (2, 30)))
    phone = device(None, width=360, at="/t/open/standings")
    table = phone.locator("table.standings")
    assert table.evaluate("table => table.offsetWidth <= table.parentElement.clientWidth")


def test_the_desk_enters_a_draw_and_a_judge_turns_it_into_a_win(device, api):
    api.paired(rules=THURSDAY)
    page = device(at="/t/open/slips")
    keys(page, 1, 2, 80, 2, 30, "")
    sees(page, "Table 1 is stored: a draw")
    press(page, "Correct it")
    press(page, "Rule")
    expect(page.get_by_label("Winner").locator(":checked")).to_have_text("Nobody: a draw")
    fill(page, **{"Ada: objective points": 7})
    page.get_by_label("Winner").select_option(label="Ada")
    press(page, "Show the effect")
    expect(page.get_by_label("Ada: objective points")).to_have_accessible_description("Must be from 0 to 6.")
    fill(page, **{"Ada: objective points": 3})
    press(page, "Show the effect")
    expect(page.get_by_role("row", name="Bo")).to_contain_text("1 → 0")
    expect(page.get_by_role("columnheader", name="Points")).to_be_visible()
    confirm(page, "A crate was missed")
    assert api.get(M)["winner"] == "ada"
