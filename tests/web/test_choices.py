"""Forms and menus offer only what can work, keep what was typed, and speak to people."""

import html
import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import press, sees, token
from tests.support.client import M, T, event, slip
from tests.support.scenes import BATTLES, CAMPAIGN, LOGGED_GAME, battle, campaign
from tests.web.test_guard import Browser

DO = "/t/open/console/do"


def offered(page, label):
    return page.get_by_label(label, exact=True).locator("option:not([disabled], [value=''])")


def menu(api, page, secret=None):
    """The names of the acts that a page links to."""
    browser = Browser(api, secret) if secret else Browser(api)
    return re.findall(r'href="[^"]*/do/(\w+)', browser.open(f"GET {page}").text)


def choices(api, page):
    return re.findall(r'<option value="([^"]+)"', Browser(api).open(f"GET {page}").text)


def test_a_late_arrival_meets_neither_themselves_nor_anybody_who_has_dropped(device, api):
    api.registered("ada bo cy").post(f"{T}/rounds", {"tables": [["ada", "bo"]], "byes": ["cy"]})
    api.post(f"{T}/players", {"id": "di", "name": "Di"})
    page = device(at=f"{DO}/late_arrival_seated")
    expect(offered(page, "Opponent")).to_have_text(["Cy (has the bye)"])

    api.events(T, event("player_dropped", player="cy"))
    assert "late_arrival_seated" not in menu(api, "T/console") + menu(api, "T/console/players")
    api.post(f"{T}/players", {"id": "eve", "name": "Eve"})
    page.reload()
    page.get_by_label("Late arrival").select_option("di")
    expect(offered(page, "Opponent")).to_have_text(["Eve"])


def test_a_refused_penalty_keeps_its_choices(device, api):
    api.registered("ada bo cy").post(f"{T}/rounds", {"tables": [["ada", "bo"]], "byes": ["cy"]})
    page = device(at=f"{DO}/penalty_issued")
    chosen = {"Player": "cy", "Offence": "game_loss", "For a game loss: why": "other"}
    for label, value in chosen.items():
        page.get_by_label(label, exact=True).select_option(value)
    press(page, "Show the effect")
    sees(page, "That player has no match to lose")
    for label, value in chosen.items():
        expect(page.get_by_label(label, exact=True)).to_have_value(value)


def test_the_console_follows_the_tables_the_clock_and_the_role(api):
    api.paired().events(T, event("clock_started"), event("clock_paused", match="r1-t2"))
    assert choices(api, "T/console/do/clock_paused") == ["r1-t1"]
    assert choices(api, "T/console/do/clock_resumed") == ["r1-t2"]
    api.events(M, slip("ada", "bo"))
    assert choices(api, "T/console/do/extra_time_granted") == ["r1-t2"]
    assert not {"ada", "bo"} & set(choices(api, "T/console/do/players_swapped"))
    judges = ["penalty_issued", "player_dropped", "extra_time_granted", "clock_resumed"]
    assert menu(api, "T/console", token(api, "judge")) == judges

    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    assert not {"players_swapped", "player_removed", "extra_time_granted"} & set(menu(api, "T/console"))
    api.events(T, event("tournament_finalized"))
    assert menu(api, "T/console") == ["tournament_reopened"]


def taps(api, page):
    """The events of the buttons that a page shows, less those that ask for more."""
    buttons = re.findall(r'<button name="with" value="([^"]+)"([^>]*)>', Browser(api).open(f"GET {page}").text)
    return [json.loads(html.unescape(value)) for value, more in buttons if not re.search(" hidden| data-asks", more)]


def test_a_game_offers_only_what_can_happen_in_it(api):
    game, spears = "/t/ashfall/matches/g1", {"owner": "ada", "formation": "spears"}
    campaign(api).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME[:3])
    kinds = {each["type"] for each in taps(api, f"{game}/score")}
    assert kinds == {"terrain_assigned", "command_points_rolled", "formation_routed", "formation_destroyed"}
    routed = api.seq_of(f"{CAMPAIGN}/matches/g1", event("formation_routed", **spears))
    assert event("formation_rallied", **spears) in taps(api, f"{game}/score")
    assert event("formation_routed", **spears) not in taps(api, f"{game}/score")
    assert event("formation_routed", **spears) in taps(api, f"{game}/audit/before/{routed}")
    assert choices(api, "/t/ashfall/console/do/player_removed") == ["cy"]


def test_every_tap_on_offer_in_a_battle_is_accepted(api):
    offered = taps(battle(api), "/t/push/matches/b1/score")
    assert {"platoon_destroyed", "team_destroyed"} <= {each["type"] for each in offered}
    for each in offered:
        api.events(f"{BATTLES}/matches/b1", each, dry_run=True, expect=200)


@pytest.mark.parametrize(
    ("ruleset", "tournament", "match"),
    [("odyssey-350", "open", "r1-t1"), ("microcosmic", "ashfall", "g1"), ("battalion-battle", "push", "b1")],
)
def test_no_form_speaks_of_ids_or_fields(api, ruleset, tournament, match):
    campaign(battle(api.deployed())).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME[:4])
    pages = api.app.extensions["game_pages"][ruleset]
    for where, forms in (("console", pages.tournament_forms), (f"matches/{match}", pages.match_forms)):
        for name in forms.keys() - {"event_voided", "insert", "round_cancelled"}:  # a link gives these their subject
            page = Browser(api).open(f"GET /t/{tournament}/{where}/do/{name}").text
            words = re.sub(r"<[^>]*>", " ", page.partition("<main")[2].partition(">")[2])
            assert re.findall(r"\b(?:ids?|[Nn]ull|[Pp]ost(?:ed)?|seq|Cvp|\w+_\w+)\b", words) == [], name


def test_a_reported_game_offers_not_even_a_judge_a_tap(api):
    campaign(api).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME[:4])
    assert taps(api, "/t/ashfall/matches/g1/score")
    api.events(
        f"{CAMPAIGN}/matches/g1", event("game_reported", winner="ada", stands={"ada": {"spears": 1}, "bo": {"mob": 1}})
    )
    assert taps(api, "/t/ashfall/matches/g1/score") == []


@pytest.mark.parametrize("form", ["game_reported", "roster_fielded?player=bo"])
def test_a_cancelled_game_has_no_forms_even_if_its_player_is_gone(api, form):
    gone = event("player_removed", player="bo", reason="Never came")
    campaign(api).events(CAMPAIGN, event("match_cancelled", match="g1", reason="Never played"), gone)
    page = Browser(api).open(f"GET /t/ashfall/matches/g1/do/{form}")
    assert (page.status_code, "<select" in page.text) == (422, False)
