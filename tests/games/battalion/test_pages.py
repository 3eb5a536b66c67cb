"""A battle, run from the players' phones. The players and companies are invented."""

import pytest
from playwright.sync_api import expect

from tests.games.battalion.test_api import HAND_OVER, SIDES, START, M, T, mustered, orders
from tests.support.browsing import confirm, go_offline, press, sees, settled
from tests.support.client import event, pdf_text
from tests.support.series_pages import own_phone

MATCH = "/t/push/matches/b1"
NAMES = ["Füsiliere", "King’s Own", "Mortars, 81mm", "Scouts", "Scouts+"]
ROLL = "Red Company 4 rolls for the right flank"


@pytest.fixture
def phone(device, api):
    def of(player):
        page = own_phone(device, api, T, player, f"{MATCH}/score")
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    return of


def begun(api):
    mustered(api).events(M, orders("red", "right"), orders("blue"), START)
    return api


def company(api, name):
    sides = api.get(M)["deployments"].values()
    return next(each for side in sides for each in side["companies"] if each["name"] == name)


def panel(page, title):
    region = page.get_by_role("region", name=title)
    if region.locator("> details:not([open])").count():
        region.locator("> details > summary").click()
    return region


def row(within, title):
    line = within.locator(".line").filter(has=within.page.get_by_text(title, exact=True))
    if line.locator("details:not([open])").count():
        line.locator("summary").click()
    return line


def tap(within, label):
    """With a key, since a click just after the buttons have moved is ignored."""
    within.get_by_role("button", name=label, exact=True).press("Enter")


def registered(api):
    api.post("/tournaments", {"id": "push", "name": "Push", "ruleset": "battalion-battle"})
    for player in (*SIDES["red"], *SIDES["blue"]):
        api.post(f"{T}/players", {"id": player, "name": player.title()})
    return api


def sides_set(api):
    sides = [{"id": side, "name": side.title(), "players": team, "commander": team[0]} for side, team in SIDES.items()]
    return api.events(T, event("battle_arranged", match="b1", sides=sides))


def muster(page, name, platoons, reserves=""):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Arm").select_option(label="Infantry")
    page.get_by_label("Points").fill("1,750")
    page.get_by_label("Where it starts").select_option(label="On the main table")
    page.get_by_label("Platoons", exact=True).fill("\n".join(platoons))
    page.get_by_label("Reserves").fill(reserves)


def test_a_battle_is_arranged_and_a_player_musters_by_name(device, api):
    laptop = registered(api) and device(at="/t/push/console")
    press(laptop, "Arrange a battle")
    for which, (commander, *others) in zip(("first", "second"), SIDES.values(), strict=True):
        laptop.get_by_label(f"The {which} side's commander").select_option(commander)
        for player in others:
            laptop.get_by_role("group", name=f"The {which} side's other").get_by_label(player.title()).check()
    press(laptop, "Show the effect")
    confirm(laptop)
    press(laptop, "Open its scoring page")
    sees(laptop, "A side needs four companies")

    page = own_phone(device, api, T, "eve")
    press(page, "Score it")
    assert page.locator(".panel h2:visible").all_inner_texts()[1:3] == ["Blue", "Red"]
    expect(page.get_by_role("link", name="Muster a company")).to_have_count(3)
    row(panel(page, "Blue"), "Eve").get_by_role("link").click()
    muster(page, "Grüne Kompanie", NAMES, reserves="Mortars")
    press(page, "Save")
    sees(page, "“Mortars” is not one of the platoons above")
    page.get_by_label("Reserves").fill("mortars, 81mm")
    page.get_by_label("Independent teams").fill("Observer, 25pdr")
    press(page, "Save")
    sees(page, "Mortars, 81mm (in reserve)")
    stored = company(api, "Grüne Kompanie")
    assert ([each["name"] for each in stored["platoons"]], stored["player"]) == (NAMES, "eve")
    assert [each["name"] for each in stored["teams"]] == ["Company Command", "2I/C", "Observer, 25pdr"]
    assert all(name in pdf_text(api.fetch(f"{M}/report.pdf")) for name in NAMES)


@pytest.mark.parametrize(
    ("typed", "lost"), [("Tigers\nsecond\nfirst", "second"), ("Tanks, heavy\nfirst", "Tanks, heavy")]
)
def test_a_replaced_muster_keeps_the_platoons_that_later_entries_name(device, api, typed, lost):
    begun(api).events(M, event("platoon_destroyed", company="red-0", platoon="second"))
    first = api.get(f"{T}/events?match=b1")["events"][0]["seq"]
    page = device(at=f"{MATCH}/audit/before/{first}?replace=1")
    expect(page.get_by_role("link", name="Muster a company")).to_have_count(0)
    press(page, "Change this entry")
    expect(page.get_by_label("Platoons", exact=True)).to_have_value("first\nsecond")
    page.get_by_label("Platoons", exact=True).fill(typed)
    press(page, "Show the effect")
    if lost != "second":
        sees(page, f"second is now {lost}")
        page.get_by_label("I have checked").check()
    confirm(page, "One was left out")
    places = {each["name"]: each["place"] for each in company(api, "Red Company 0")["platoons"]}
    assert places == dict.fromkeys(typed.splitlines(), "on_table") | {lost: "destroyed"}
    assert api.get(M)["ignored"] == []


def test_a_mistaken_muster_is_taken_back_from_the_phone(phone, api):
    page = sides_set(registered(api)) and phone("bo")
    press(page, "Muster a company")
    muster(page, "Rifles", ["Rifles", "Rifles"], reserves="Rifles")
    press(page, "Save")
    sees(page, "Rifles · Rifles (2) (in reserve)")
    page.locator("#recent").get_by_role("button").first.click()
    expect(row(panel(page, "Red"), "Bo")).to_contain_text("0 companies")


def test_each_side_gives_its_own_orders_and_reads_only_those(phone, api):
    bo, di = mustered(api) and phone("bo"), phone("di")
    expect(bo.get_by_role("link", name="Give orders")).to_have_count(1)
    press(bo, "Give orders")
    bo.get_by_label("Red Company 4").select_option(label="Reinforces the left flank")
    press(bo, "Save")
    sees(bo, "sealed: Red Company 4 to the left flank")
    assert "Red Company 4 to" in phone("cy").content()
    expect(row(panel(di, "Orders for turn 1"), "Red, attacker")).to_contain_text("sealed")
    assert "Red Company 4 to" not in di.content()
    di.goto(f"{MATCH}/enter/battle_orders_given?side=red")
    expect(di.get_by_role("button", name="Save")).to_have_count(0)
    press(di, "Back")
    press(di, "Give orders")
    press(di, "Save")
    sees(di, "Red Company 4 to the left flank")
    tap(di.locator("main"), "Start the attacker's turn")
    sees(bo, "Turn 1, Red to play")


def test_a_wiped_out_company_prompts_its_commander(phone, api):
    page = begun(api) and phone("di")
    for platoon in ("first", "second"):
        tap(row(panel(page, "Blue Company 0"), platoon), "Destroyed")
        expect(row(panel(page, "Blue Company 0"), platoon)).to_contain_text("destroyed on")
    tap(panel(page, "The commander-in-chief's check"), "Di fails, and withdraws")
    sees(page, "The win goes to Red")
    tap(page.locator("body"), "Undo")
    sees(page, "Di, its commander-in-chief, checks morale")


def test_turns_go_on_with_no_connection(phone, api):
    page = begun(api) and phone("cy")
    go_offline(page)
    leaving = row(panel(page, "Red Company 2"), "first breaks out")
    leaving.get_by_label("2I/C").check()
    tap(leaving, "Breaks out")
    expect(row(panel(page, "Red Company 2"), "first").get_by_role("button")).to_have_count(0)
    turns, start = panel(page, "When all three tables"), panel(page, "As the turn starts")
    tap(turns, "Start Blue's turn")
    expect(start.get_by_role("button", name="Record the roll")).to_have_count(0)
    turns.get_by_label("Forward zone").select_option("1")
    tap(turns, "Start Red's turn")
    row(start, ROLL).get_by_label("2 dice").fill("2 6")
    start.get_by_label("second", exact=True).check()
    tap(start, "Record the roll")
    page.context.set_offline(False)

    settled(page)
    assert company(api, "Red Company 4")["next_dice"] == 3
    tap(row(start, "Red Company 2's first platoon checks to enter in turn 2"), "Enters under its own command")
    expect(row(panel(page, "Red Company 2"), "2I/C")).to_contain_text("on the main table")
    assert (api.get(M)["objectives_held"]["forward"], company(api, "Red Company 2")["table"]) == (1, "left")


def test_a_mistyped_roll_stays_in_its_row(phone, api):
    page = begun(api).events(M, HAND_OVER, START) and phone("bo")
    roll, version = row(page.locator("main"), ROLL), api.get(M)["version"]
    dice = roll.get_by_label("2 dice")
    for typed, fault in (("27", "A die shows 1 to 6."), ("2", "Enter 2 dice."), ("25", "Tick 1 platoon to arrive.")):
        dice.clear()
        dice.press_sequentially(typed)
        tap(roll, "Record the roll")
        assert (dice.input_value(), dice.evaluate("(box) => box.validationMessage")) == (" ".join(typed), fault)
    roll.get_by_label("second").check()
    tap(roll, "Record the roll")
    sees(page, "Red Company 4 rolls 2 and 5, and brings second")
    assert api.get(M)["version"] == version + 1


def test_with_no_connection_a_later_turn_offers_only_what_can_work(phone, api):
    begun(api).events(M, event("platoon_broke_out", company="red-2", platoon="first", teams=["second-in-command"]))
    page = phone("cy")
    go_offline(page)
    turns, start = panel(page, "When all three tables"), panel(page, "As the turn starts")
    roll = row(start, ROLL)
    roll.get_by_label("1 die").fill("6")
    roll.get_by_label("first").check()
    tap(roll, "Record the roll")
    sees(page, "Red Company 4, 1 die: 6, first")
    tap(row(panel(page, "Red Company 3"), "first"), "Destroyed")
    tap(turns, "Start Blue's turn")
    tap(turns, "Start Red's turn")

    entering = row(start, "Red Company 2's first platoon checks to enter in turn 2")
    expect(entering.get_by_role("button")).to_have_text(["Fails its check", "Enters under its own command"])
    expect(panel(page, "Red Company 3").get_by_text("first breaks out")).to_be_hidden()
    expect(roll.get_by_label("first")).to_be_hidden()
    roll.get_by_label("2 dice").fill("56")
    roll.get_by_label("second").check()
    tap(roll, "Record the roll")
    page.context.set_offline(False)
    settled(page)
    assert [each["place"] for each in company(api, "Red Company 4")["platoons"]] == ["on_table"] * 2


def test_replacing_orders_tells_the_judge_what_changes(device, api):
    given = mustered(api).seq_of(M, orders("red", "right"))
    page = device(at=f"{MATCH}/audit/before/{given}?replace=1")
    press(page, "Change this entry")
    expect(page.get_by_label("Red Company 4")).to_have_value("right")
    page.get_by_label("Red Company 4").select_option(label="Stays back")
    press(page, "Show the effect")
    sees(page, "Red Company 4 now stays back. In the entry replaced, it reinforces the right flank.")
    page.get_by_label("I have checked").check()
    confirm(page, "Misheard")
    assert api.events(M, orders("blue"))["match"]["deployments"]["red"]["orders"] == {}


@pytest.mark.parametrize("who", ["scorer", "di"])
def test_nobody_below_a_judge_gets_a_form_that_starts_from_sealed_orders(device, api, who):
    given = mustered(api).seq_of(M, orders("red", "right"))
    scorer = api.post(f"{T}/tokens", {"role": "scorer", "name": "Sam"})["token"]
    page = device(scorer) if who == "scorer" else own_phone(device, api, T, who)
    replacing = f"battle_orders_given?side=red&before={given}&replace=1&preview=1"
    assert page.goto(f"{MATCH}/do/{replacing}").status == 403
    page.goto(f"{MATCH}/enter/{replacing}")
    assert "right flank" not in page.content()


def test_a_report_is_replaced_from_what_it_says(device, api):
    ends = [{"company": "red-0", "platoon": each, "end": "destroyed"} for each in ("first", "second")]
    mustered(api).events(M, event("battle_reported", winner="blue", ending="time", turn=7, platoons=ends))
    page = device(at=f"{MATCH}/audit")
    press(page, "Replace the report")
    page.get_by_label("second", exact=True).first.select_option(label="Routed")
    press(page, "Show the effect")
    sees(page, "Red Company 0's second platoon is now routed. It was destroyed.")
    page.get_by_label("I have checked").check()
    confirm(page, "Misread")
    sees(page, "The win goes to Blue by the players' report, in turn 7: time was called.")
    assert [each["reported"] for each in company(api, "Red Company 0")["platoons"]] == ["destroyed", "routed"]


def test_a_roll_is_replaced_from_its_own_figures_with_the_platoons_of_that_moment(device, api):
    begun(api).events(M, HAND_OVER, START)
    roll = api.seq_of(M, event("company_dice_rolled", company="red-4", dice=[2, 6], platoons=["first"]))
    api.events(M, event("platoon_destroyed", company="red-4", platoon="first"))
    page = device(at=f"{MATCH}/audit/before/{roll}?replace=1")
    again = page.locator(".panel").first
    expect(again.get_by_label("2 dice")).to_have_value("2 6")
    expect(again.get_by_label("first", exact=True)).to_be_checked()
    again.get_by_label("2 dice").fill("5 6")
    again.get_by_label("second", exact=True).check()
    again.get_by_role("button").click()
    confirm(page, "Misread")
    assert [each["place"] for each in company(api, "Red Company 4")["platoons"]] == ["destroyed", "on_table"]


def test_a_player_reports_the_result_from_paper(phone, api):
    page = mustered(api) and phone("fin")
    press(page, "Report the result")
    page.get_by_label("Winner").select_option(label="Blue")
    page.get_by_label("How it ended").select_option(label="The attacker held an objective in each zone")
    page.get_by_label("second", exact=True).first.select_option(label="Destroyed")
    press(page, "Save")
    sees(page, "Blue is the defender")
    page.get_by_label("How it ended").select_option(label="Time was called")
    press(page, "Save")
    sees(page, "The win goes to Blue by the players' report: time was called.")
    assert [each["reported"] for each in company(api, "Red Company 0")["platoons"]] == [None, "destroyed"]


def test_twelve_companies_of_seven_platoons_fit_a_phone(phone, api):
    sides_set(registered(api))
    names = [*NAMES, "Panzergrenadiere", "Tanks"]
    musters = [
        event(
            "company_mustered", company=f"{side}-{at}", name="Guards", player=SIDES[side][at % 3], arm=arm, table=table
        )
        | {"points": 1500, "platoons": list("abcdefg"), "platoon_names": names}
        for side, arm in (("red", "tank"), ("blue", "infantry"))
        for at, table in enumerate(["main", "main", "left", "right", None, None])
    ]
    api.events(M, *musters, event("battle_muster_closed"), orders("red", "right"), orders("blue"), START)
    page = phone("fin")
    titles = page.locator(".panel > h2:visible").all_inner_texts()
    assert titles[-1] == "Guards (9) · Blue"
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    api.events(M, HAND_OVER, event("battle_turn_started", forward=1, left=2, right=2))
    press(page, "The report")
    widths = page.locator("table").evaluate_all("(all) => all.map((table) => table.getBoundingClientRect().right)")
    assert max(widths) <= 360
    assert page.locator(".scroll").evaluate_all("(all) => all.filter((it) => it.scrollWidth > it.clientWidth)") == []
