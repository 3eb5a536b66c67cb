"""A game, scored on the players' own phones."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import go_offline, intercept, press, sees, settled
from tests.support.client import event
from tests.support.scenes import CAMPAIGN, LOGGED_GAME, arranged, campaign
from tests.support.series_pages import fill, own_phone, row, tap

GAME = f"{CAMPAIGN}/matches/g1"


def kinds(api):
    return [each["type"] for each in api.get(f"{GAME}/replay")["steps"]]


@pytest.fixture
def phones(device, api):
    """Ada's and Bo's, on the scoring page in round 1."""
    campaign(api).events(GAME, *LOGGED_GAME[:4])
    return [own_phone(device, api, CAMPAIGN, player, "/t/ashfall/matches/g1/score") for player in ("ada", "bo")]


def test_two_players_run_a_game_of_their_own(device, api):
    campaign(api).events(CAMPAIGN, event("match_cancelled", match="g1", reason="Bo is away"))
    ada, cy = (own_phone(device, api, CAMPAIGN, player) for player in ("ada", "cy"))
    expect(ada.get_by_role("link", name="Recruit a formation")).to_have_count(0)  # she has spent her points
    press(cy, "Recruit a formation")
    fill(cy, name="Mortars, 81mm", cost=3, stands=2)
    press(cy, "Save")
    sees(cy, "Cy has 2")
    fill(cy, cost=2)
    press(cy, "Save")
    press(cy, "Arrange a game")
    fill(cy, opponent="Ada", mission="To The Death")
    press(cy, "Save")
    sees(cy, "The game is arranged")
    cy.go_back()
    sees(cy, "That was stored already")
    press(cy, "Go on")
    for page in (ada, cy):
        press(page, "Score it")
        expect(page.get_by_role("link", name="Field the army")).to_have_count(1)
        press(page, "Field the army")
        press(page, "Save")
    sees(cy, "Undo takes back: Cy fields 3 formations")
    tap(ada, "The terrain", "Laid out by Cy")
    tap(ada, "Command points", "2")
    for formation in ("Titans", "Drones", "Mortars, 81mm"):
        tap(ada, formation, "Destroyed")
    cy.on("dialog", lambda dialog: dialog.accept())
    tap(cy, "", "Concede for Cy")
    sees(ada, "Nobody has counted Ada's Spears, Ada's Walkers and Ada's Scouts")
    row(ada, "Ada's Spears").get_by_label("Stands left").select_option("4")
    sees(ada, "Nobody has counted Ada's Walkers and Ada's Scouts")
    assert [each["xp"] for each in api.get(f"{CAMPAIGN}/players/ada/roster")["formations"]] == [0, 1, 1]

    assert cy.request.get(cy.get_by_role("link", name="Save the receipt").get_attribute("href")).ok
    press(cy, "Challenge the result")
    fill(cy, what_is_wrong="My drones were still there")
    press(cy, "Save")
    sees(ada, "It is challenged by Cy")


def test_a_round_is_played_with_no_connection(phones, api):
    ada = phones[0]
    go_offline(ada)
    for name, label in (("Mob", "Routed"), ("Mob", "Rallies"), ("Kites", "Destroyed"), ("", "End the round")):
        tap(ada, name, label)
    expect(row(ada, "Kites").get_by_role("button")).to_have_count(0)
    expect(row(ada, "The weather").get_by_role("button")).to_have_text(["1", "2", "3"])
    for name, label in (("The weather", "3"), ("Command points", "1"), ("Buggies", "Destroyed")):
        tap(ada, name, label)
    tap(ada, None, "Undo")
    expect(row(ada, "Buggies").get_by_role("button")).to_have_text(["Routed", "Destroyed"])
    sees(ada, "6 waiting to be sent")
    sees(ada, "Round 1, and 1 round on")
    ada.context.set_offline(False)
    settled(ada)
    sees(ada, "Game 1 · Round 2")
    assert kinds(api)[4:] == [
        *("formation_routed", "formation_rallied", "formation_destroyed"),
        *("round_ended", "weather_rolled", "command_points_rolled"),
    ]


def test_markers_can_be_given_in_a_round_that_the_laptop_has_not_reached(device, api):
    campaign(api).events(CAMPAIGN, event("match_cancelled", match="g1", reason="Another mission"))
    api.events(CAMPAIGN, arranged("g2", "ada", "bo", "escalating_engagement"))
    api.events(
        f"{CAMPAIGN}/matches/g2",
        event("roster_fielded", player="ada", formations=["spears", "scouts"], reserves=["spears"]),
        event("roster_fielded", player="bo", formations=["mob", "kites"], reserves=["mob"]),
    )
    ada = own_phone(device, api, CAMPAIGN, "ada")
    press(ada, "Score it")
    go_offline(ada)
    for round_ in (1, 2, 3):
        tap(ada, "Command points", "1")
        if round_ == 3:
            fill(ada, markers_of_ada="3", markers_of_bo="1")
        tap(ada, "", "End the round")
    ada.context.set_offline(False)
    sees(ada, "The win goes to Ada on markers, 3 to 1.")


def test_what_both_phones_enter_counts_once(phones, api):
    ada, bo = phones
    go_offline(bo)
    for page in phones:
        tap(page, "Mob", "Destroyed")
        tap(page, "", "End the round")
    settled(ada)
    bo.context.set_offline(False)
    settled(bo)
    sees(bo, "Entered already, and counted once")
    assert kinds(api)[4:] == ["formation_destroyed", "round_ended"]


def test_ending_a_round_just_after_the_other_phone_is_asked_about(device, api):
    api.post("/tournaments", {"id": "club", "name": "Club", "ruleset": "microcosmic", "settings": {"campaign": False}})
    club, army = "/tournaments/club", [{"id": "tanks", "name": "Tanks", "cost": 5, "stands": 4}]
    for player in ("ada", "bo"):
        api.post(f"{club}/players", {"id": player, "name": player.title()})
    api.events(club, arranged("g1", "ada", "bo", points=20))
    fielded = (event("army_fielded", player=player, formations=army) for player in ("ada", "bo"))
    api.events(f"{club}/matches/g1", *fielded, event("round_ended"))
    page = device(api.post(f"{club}/tokens", {"role": "scorer", "name": "Tablet"})["token"])
    page.get_by_role("link", name="Game 1").click()
    tap(page, "", "End the round")
    sees(page, "Another phone has just ended the round")
    tap(page, None, "It is the same turn")
    settled(page)
    assert api.get(f"{club}/matches/g1")["turn"] == 2


def test_a_tap_that_misses_its_round_is_asked_about(phones, api):
    ada, bo = phones
    go_offline(bo)
    tap(bo, "Spears", "Routed")
    tap(ada, "", "End the round")
    settled(ada)
    bo.context.set_offline(False)
    sees(bo, "Its round was ended on another phone first")
    sees(bo, "Game 1 · Round 2")
    tap(bo, None, "Count it from now")
    settled(bo)
    assert kinds(api)[4:] == ["round_ended", "formation_routed"]


def test_a_double_tap_does_not_slip_onto_the_button_that_takes_its_place(phones, api):
    row(phones[0], "Mob").get_by_role("button", name="Routed").dblclick()
    sees(phones[0], "7 points, routed")
    settled(phones[0])
    assert kinds(api)[4:] == ["formation_routed"]


def test_a_ploy_keeps_what_was_typed_while_the_other_phone_scores(phones, api):
    ada, bo = phones
    ploys = ada.get_by_role("region", name="Ploys").locator("form").first
    ploys.locator("summary").click()
    ploys.get_by_label("Activation").fill("3")
    expect(ploys.get_by_role("button", name="Call To Arms")).to_have_count(0)
    tap(bo, "Spears", "Routed")
    ploys.get_by_role("button", name="Call To Arms").click()
    sees(bo, "Activation 3: Ada, Call To Arms.")


def test_a_player_acts_only_for_themselves(api):
    campaign(api).events(GAME, *LOGGED_GAME[:1])
    ada, cy = (
        api.using(api.post(f"{CAMPAIGN}/tokens", {"role": "player", "player": each, "name": each})["token"])
        for each in ("ada", "cy")
    )
    ada.events(GAME, LOGGED_GAME[2], expect=403)
    cy.events(GAME, LOGGED_GAME[3], expect=403)
    ada.events(CAMPAIGN, event("campaign_left", player="cy"), expect=403)
    ada.events(
        CAMPAIGN, event("formation_recruited", player="cy", formation="f", name="F", cost=1, stands=1), expect=403
    )
    api.events(GAME, *LOGGED_GAME[1:13])
    ada.events(GAME, event("game_conceded", side="bo"), expect=403)
    labels = [action["label"] for action in ada.get(f"{GAME}/actions")["actions"]]
    assert [label for label in labels if "Concedes" in label] == ["Ada: Concedes"]
    cy.events(CAMPAIGN, event("campaign_left", player="cy"))


def test_no_button_shows_before_the_script_that_queues_its_tap(phones):
    page = phones[0]
    intercept(page, "**/series.js", lambda route: route.abort())
    page.reload()
    sees(page, "Mob")
    expect(page.get_by_role("button", name="Routed")).to_have_count(0)
