"""Every page, on a phone and on a laptop, in light and dark. WARLEDGER_SCREENSHOTS names a folder to save them in."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from service.commands.access import ADMIN
from service.commands.cards import cards_for, live_invitations, open_door
from service.games.odyssey.demo.tournament import OPEN
from tests.support.accessibility import add_axe, violations
from tests.support.armies import ADA, BO
from tests.support.browsing import sees
from tests.support.client import M, T, deployment, event, hit, slip
from tests.support.scenes import CAMPAIGN, LOGGED_GAME, battle, campaign

PAGES = {
    "home": "/",
    "new": "/new",
    "receipt": "/receipt",
    "forget-whom": "/t/demo/console/forget",
    "forget": "/t/open/console/players/ada/forget",
    "restore": "/restore",
    "catalogue": "/catalogue",
    "sign-in": "/sign-in",
    "not-found": "/t/nowhere",
    "console": "/t/open/console",
    "console-final": "/t/demo/console",
    "console-empty": "/t/empty/console",
    "pair": "/t/new/console/pair",
    "slips": "/t/open/slips",
    "players": "/t/open/console/players",
    "player": "/t/open/console/players/ada",
    "door": "/t/new/console/players/sign-up/code",
    "card": "/t/open/console/players/di/card",
    "sign-up": "/t/new/sign-up",
    "own": "/t/open/me",
    "own-link": "/t/open/me/link",
    "own-list": "/t/open/me/list",
    "own-drop": "/t/open/me/drop",
    "own-match": "/t/open/me/matches/r1-t2",
    "own-report": "/t/open/me/matches/r1-t2/report",
    "own-final": "/t/demo/me",
    "tokens": "/t/open/console/tokens",
    "webhooks": "/t/open/console/webhooks",
    "overlay": "/t/open/overlay/2",
    "log": "/t/open/console/log",
    "settings": "/t/open/console/do/settings_changed",
    "rules": "/t/open/rules",
    "rules-console": "/t/new/console/rules",
    "rules-numbers": "/t/new/console/do/format_changed",
    "rules-scenario": "/t/new/console/do/scenario_defined",
    "rules-upload": "/t/new/console/do/format_uploaded",
    "effect": "/t/open/console/do/penalty_issued?player=ada&offence=tampering&preview=1",
    "audit": "/t/open/matches/r1-t1/audit?step=12",
    "insert": "/t/open/matches/r1-t1/audit/before/12",
    "score": "/t/ready/matches/r1-t1/score",
    "tables": "/t/open",
    "standings": "/t/demo/standings",
    "results": "/t/demo/players/ada",
    "bracket": "/t/demo/bracket",
    "round": "/t/demo/rounds/2",
    "entrants": "/t/demo/players",
    "list": "/t/demo/players/ada/list",
    "publish": "/t/demo/console/publish",
    "check": "/t/open/check",
    "projector": "/t/open/projector",
    "projector-standings": "/t/demo/projector",
    "report": "/t/open/matches/r1-t1",
    "campaign-new": "/new?ruleset=microcosmic",
    "campaign": "/t/ashfall",
    "campaign-roster": "/t/ashfall/players/bo",
    "campaign-game": "/t/ashfall/matches/g1",
    "campaign-console": "/t/ashfall/console",
    "campaign-players": "/t/ashfall/console/players",
    "campaign-record": "/t/ashfall/console/record?player=ada&opponent=bo&mission=total_war",
    "campaign-audit": "/t/ashfall/matches/g1/audit?step=21",
    "campaign-arrange": "/t/ashfall/console/do/game_arranged",
    "campaign-score": "/t/ashfall/matches/g1/score",
    "campaign-replace": "/t/ashfall/matches/g1/audit/before/21?replace=1",
    "campaign-report": "/t/ashfall/matches/g1/do/game_reported",
    "campaign-firepower": "/t/ashfall/firepower?strength=7",
    "campaign-own": "/t/ashfall/me",
    "campaign-own-form": "/t/ashfall/me/enter/formation_recruited",
    "battle-score": "/t/push/matches/b1/score",
    "battle": "/t/push/matches/b1",
    "battle-audit": "/t/push/matches/b1/audit",
    "battle-muster": "/t/push/matches/b1/do/company_mustered",
}


def set_the_scene(api):
    OPEN.add_to(api.service)
    api.registered("", "empty")
    api.deployed().events(
        M, hit(16), event("unit_destroyed", owner="bo", unit="pike"), event("time_expired"), slip("bo", "ada")
    )
    api.events(
        T, event("clock_started"), event("player_renamed", player="di", name="Wolfeschlegelsteinhausenbergerdorff" * 3)
    )
    api.post(f"{T}/tokens", {"role": "judge", "name": "Jo Arden"})
    ready = "/tournaments/ready"
    api.paired("overrun", tournament="ready").events(
        f"{ready}/matches/r1-t1", deployment("ada", ADA), deployment("bo", BO)
    )
    api.registered("ada bo cy di eve", "new")
    open_door(api.service, ADMIN, "new")
    reports = (slip(one, other, kind="result_reported", player=one) for one, other in (("cy", "di"), ("di", "cy")))
    api.events(f"{T}/matches/r1-t2", *reports)
    campaign(battle(api)).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME)


def faults_of(page, name, width, scheme):
    if page.viewport_size["width"] != width:
        page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    if page.evaluate("document.documentElement.scrollWidth") > width:
        yield f"{name} is wider than {width}"
    options = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
    yield from (f"{name}, {width}, {scheme}: {found}" for found in violations(page, **options))
    if folder := os.environ.get("WARLEDGER_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}-{width}-{scheme}.png", full_page=True)


@pytest.mark.long
def test_every_page_fits_and_passes_axe(device, api):
    set_the_scene(api)
    page, faults = device(), []
    add_axe(page)
    own = (
        cards_for(api.service, ADMIN, name, {player: "Me"})
        for name, player in (("open", "cy"), ("demo", "ada"), ("ashfall", "cy"))
    )
    for held in (*own, live_invitations(api.service, ADMIN, "new")):
        page.request.post("/sign-in", form={"token": next(iter(held.values()))})
    screens = [(360, "light"), (360, "dark"), (1280, "dark"), (1280, "light")]
    for name, path in PAGES.items():
        assert page.goto(path).status == (404 if name == "not-found" else 200), name
        faults += [fault for screen in screens for fault in faults_of(page, name, *screen)]
        screens.reverse()  # each change of screen draws the page again, so the next begins where this one ended
    assert faults == []


def test_a_player_finds_their_table_and_the_page_keeps_up(device, api):
    api.registered("ada bo").post(f"{T}/players", {"id": "zoe", "name": "Zoë <i>"})
    page, projector = device(None, width=360), device(None)
    page.goto("/t/open")
    projector.goto("/t/open/projector")
    page.get_by_label("Your name").fill("zoe")
    api.post(f"{T}/rounds", {"tables": [["zoe", "bo"]], "byes": ["ada"]})
    expect(page.get_by_role("listitem")).to_have_text(["Table 1 Zoë <i>against Bo"])
    sees(projector, "Waiting for table 1")
    api.events(M, slip("zoe", "bo"))
    sees(projector, "Standings")
    with page.expect_response(lambda response: response.status == 304):
        sees(page, "won")


def test_the_api_reference_draws_under_the_content_security_policy(device):
    page = device(None, at="/docs")
    expect(page.get_by_text("Pair the next round")).to_be_visible()
