"""A campaign, run from the organiser's browser."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import confirm, keys, press, sees
from tests.support.client import event
from tests.support.scenes import CAMPAIGN, LOGGED_GAME, arranged, campaign
from tests.support.series_pages import act, fill, row
from tests.web.test_guard import Browser

GAME = f"{CAMPAIGN}/matches/g1"


def separate_games(api):
    api.post("/tournaments", {"id": "club", "name": "Club", "ruleset": "microcosmic", "settings": {"campaign": False}})
    for player in ("ada", "bo", "cy"):
        api.post("/tournaments/club/players", {"id": player, "name": player.title()})


def test_an_organiser_records_a_campaign_game_and_corrects_it(device, api):
    page = device()
    press(page, "New tournament")
    press(page, "MicroCosmic")
    fill(page, name="Winter War")
    press(page, "Create")
    keys(page, "Ada")
    sees(page, "1 player")
    keys(page, "Zoë <i>")
    sees(page, "2 players")
    press(page, "Overview")
    for player, name, cost in (("Ada (15", "Scouts", 6), ("Ada (9", "Scouts+", 9), ("Zoë <i> (15", "霧の部隊", 10)):
        act(page, "Recruit a formation", player=f"{player} army points)", name=name, cost=cost, stands=4)

    press(page, "Record a game")
    fill(page, player="Ada", opponent="Zoë <i>", first_d6="4")
    press(page, "Go on")
    sees(page, "Choose one, or give the roll")
    fill(page, second_d6="5")
    press(page, "Go on")
    sees(page, "Total War")
    form = page.url
    fill(page, winner="Zoë <i>", victory_points_of_ada=7, scouts="Destroyed", 霧の部隊="3 of 4 stands")
    page.get_by_label("Scouts+").select_option(label="2 of 4 stands")
    press(page, "Record")
    sees(page, "of every side in this game, or of none")
    fill(page, victory_points_of_zoë=11)
    press(page, "Record")
    sees(page, "The game is recorded")
    page.goto(form)
    sees(page, "That was stored already")
    press(page, "Overview")
    [listing] = api.get("/tournaments")["tournaments"]
    path = f"/tournaments/{listing['id']}"
    assert [(each["name"], each["cvp"], each["army_points"]) for each in api.get(f"{path}/standings")["rows"]] == [
        ("Zoë <i>", 2, 6),
        ("Ada", 0, 2),
    ]

    page.get_by_role("link", name="Game 1").click()
    press(page, "Replace the report")
    expect(page.get_by_label("Victory points of Ada")).to_have_value("7")
    page.get_by_label("Scouts+").select_option(label="Not fielded")
    fill(page, winner="A draw", victory_points_of_ada=11)
    press(page, "Show the effect")
    confirm(page, "They stayed at home, and it was level")
    sees(page, "draw by the players' report, 11 to 11")

    phone = device(None, width=360, at=f"/t/{listing['id']}")
    press(phone, "Ada")
    sees(phone, "draws with Zoë <i>. Scouts destroyed.")
    assert len(api.get(f"{path}/matches")["matches"]) == 1


@pytest.mark.parametrize("die", ["2.0", "2.5", "7", "two"])
def test_a_mission_roll_that_no_die_shows_is_asked_for_again(api, die):
    form = "/t/ashfall/console/record?player=ada&opponent=cy&mission_roll=4"
    answer = Browser(campaign(api)).open(f"GET {form}&mission_roll={die}")
    assert answer.status_code == 422
    assert "Choose one, or give the roll" in answer.text


def test_a_name_can_be_used_again_once_its_formation_is_renamed(device, api):
    campaign(api)
    page = device(at="/t/ashfall/console")
    act(page, "Recruit a formation", player="Cy (2 army points)", name="Tanks", cost=1, stands=1)
    act(page, "Amend a formation", "Renamed", formation="Cy's Tanks (1 point, 1 stand)", new_name="Old Guard")
    act(page, "Recruit a formation", player="Cy (1 army point)", name="Tanks", cost=1, stands=1)
    assert [each["name"] for each in api.get(f"{CAMPAIGN}/players/cy/roster")["formations"]][2:] == [
        "Old Guard",
        "Tanks",
    ]


def test_a_correction_is_offered_the_table_as_it_stood_then(device, api):
    campaign(api)
    later = event("formation_destroyed", owner="bo", formation="kites")
    seqs = [each["seq"] for each in api.events(GAME, *LOGGED_GAME[:7], later, *LOGGED_GAME[7:])["events"]]
    page = device(at=f"/t/ashfall/matches/g1/audit?step={seqs[6]}")
    sees(page, "The win goes to Ada on victory points, 10 to 3.")
    press(page, "Replace")
    row(page, "Kites").get_by_role("button", name="Routed").click()
    confirm(page, "It was the kites, and they only ran")
    sees(page, "Ada and Bo draw on victory points, 3 to 3.")

    page.goto(f"/t/ashfall/matches/g1/audit/before/{seqs[1]}?replace=1")
    press(page, "Change this entry")
    assert [box.is_checked() for box in page.get_by_role("checkbox").all()] == [True, False, True]


def test_replacing_starts_from_the_entry_and_keeps_what_later_entries_name(device, api):
    separate_games(api)
    game = "/tournaments/club/matches/g1"
    api.events("/tournaments/club", arranged("g1", "ada", "bo", "total_war", points=20))
    army = [{"id": name.lower(), "name": name, "cost": 5, "stands": 4} for name in ("Tanks", "Guns")]
    stored = api.events(
        game,
        *(event("army_fielded", player=player, formations=army, army="mecha") for player in ("ada", "bo")),
        event("formation_destroyed", owner="ada", formation="tanks"),
        event("round_ended", markers={"ada": 3, "bo": 1}),
    )["events"]
    page = device(at=f"/t/club/matches/g1/audit/before/{stored[3]['seq']}?replace=1")
    expect(page.get_by_label("Markers of Ada").first).to_have_value("3")
    fill(page, markers_of_bo="2")
    press(page, "End the round")
    confirm(page, "Bo had two")

    page.goto(f"/t/club/matches/g1/audit/before/{stored[0]['seq']}?replace=1")
    press(page, "Change this entry")
    expect(page.get_by_label("Formations")).to_have_value("Tanks, 5, 4\nGuns, 5, 4")
    fill(page, formations="Dogs, 1, 1\nGuns, 5, 4\nTanks Süd, 6, 4")
    press(page, "Show the effect")
    sees(page, "Tanks is now Tanks Süd")
    page.get_by_label("I have checked").check()
    confirm(page, "Misheard")
    match = api.get(game)
    assert ([each["score"] for each in match["scores"].values()], match["ignored"]) == ([3, 3], [])
    assert match["deployments"]["ada"]["army"] == "mecha"
    assert [(it["name"], it["fate"]) for it in match["deployments"]["ada"]["formations"]] == [
        ("Dogs", "steady"),
        ("Guns", "steady"),
        ("Tanks Süd", "destroyed"),
    ]


def test_a_team_game_outside_a_campaign(device, api):
    separate_games(api)
    page = device(at="/t/club/console")
    press(page, "Arrange a game")
    for side, name in ((1, "Ada"), (1, "Bo"), (2, "Cy")):
        page.get_by_role("group", name=f"Side {side}").get_by_label(name).check()
    fill(page, mission="Breakthrough", points=25)
    press(page, "Show the effect")
    sees(page, "Say who attacks")
    fill(page, in_breakthrough="Side 1")
    press(page, "Show the effect")
    confirm(page)
    page.get_by_role("link", name="Game 1").click()
    act(page, "Report from paper", winner="Ada & Bo")
    assert [each["wins"] for each in api.get("/tournaments/club/standings")["rows"]] == [1, 1, 0]
    assert api.get("/tournaments/club/matches/g1")["attacker"] == "side-1"


def test_a_suggested_game_is_arranged_in_two_presses_and_a_mission(device, api):
    separate_games(api)
    page = device(at="/t/club/console")
    act(page, page.get_by_role("link", name=" against ").inner_text(), points=20, d6="2")
    assert api.get("/tournaments/club/matches/g1")["scenario"] == "to_the_death"
    expect(page.get_by_text("Who could play next")).to_have_count(0)


def test_the_firepower_page(device, api):
    campaign(api)
    page = device(None, width=360, at="/t/ashfall")
    press(page, "Firepower")
    fill(page, total_firepower="lots")
    press(page, "Look it up")
    expect(page.get_by_role("alert")).to_be_visible()
    fill(page, total_firepower="6,5", the_target_is="In cover")
    page.get_by_label("Routed").check()
    press(page, "Look it up")
    sees(page, "Roll 3 dice")
