from playwright.sync_api import expect

from tests.support.browsing import confirm, press, sees, token
from tests.support.client import M, event, slip


def disputed(api):
    """The log has the Pike destroyed, and the slip has it crippled."""
    kills = (event("unit_destroyed", owner="bo", unit=unit) for unit in ("pike", "mule"))
    api.deployed("stand_up_fight").events(M, *kills, event("time_expired"), slip("ada", "bo", (0, 89.5), (0, 50)))


def test_a_judge_steps_to_the_wrong_entry_and_replaces_it(device, api):
    disputed(api)
    page = device(token(api, "judge"))
    press(page, "Settle the dispute")
    sees(page, "it gives Ada 0 OP where the log has 1")
    for step in (5, 4, 3):
        page.keyboard.press("ArrowLeft")
        sees(page, f"Step {step} of 6")
        page.wait_for_load_state()
    units = page.get_by_role("region", name="Table 2: Bo")
    expect(units.get_by_role("row", name="Pike")).to_contain_text("destroyed")
    expect(units.get_by_role("row", name="Mule")).to_contain_text("whole")

    press(page, "Replace")
    press(page, "Crippled: Bo's Pike")
    sees(page, "The slip agrees")
    assert api.get(M)["status"] == "disputed"
    confirm(page, "The card shows one structure left")

    assert api.get(M)["status"] == "finished"
    [voided] = api.get(f"{M}/replay")["set_aside"]
    assert (voided["corrections"][0]["actor"]["name"], voided["corrections"][0]["reason"]) == (
        "The judge",
        "The card shows one structure left",
    )


def test_an_insertion_warns_of_what_it_would_set_aside_and_a_ruling_settles_the_rest(device, api):
    disputed(api)
    page = device(token(api, "judge"))
    press(page, "Settle the dispute")
    page.get_by_role("link", name="destroys Bo's Mule").click()
    press(page, "Insert before")
    press(page, "Time is up")
    sees(page, "would no longer fit")
    press(page, "Cancel")

    press(page, "Rule")
    page.get_by_label("Winner").select_option(label="Nobody: both lose")
    for name in ("Ada", "Bo"):
        page.get_by_label(f"{name}: objective points").fill("0")
        page.get_by_label(f"{name}: MOV").fill("12,5")
    press(page, "Show the effect")
    confirm(page, "Neither card is legible")
    match = api.get(M)
    assert (match["outcome"], match["scores"]["bo"]["mov"], match["version"]) == ("double_loss", 12.5, 7)
