"""A campaign and a battle, run from the browser alone."""

import pytest

from tests.support.browsing import confirm, keys, press, sees
from tests.support.games import RULESETS
from tests.support.scenes import BATTLES, CAMPAIGN, LOGGED_GAME, battle, campaign


def fill(page, **fields):
    """By the start of each label."""
    for label, value in fields.items():
        field = page.get_by_label(label.replace("_", " ").capitalize()).first
        field.select_option(label=value) if field.evaluate("e => e.tagName") == "SELECT" else field.fill(str(value))


def act(page, title, reason="", ticks=(), **fields):
    press(page, title)
    fill(page, **fields)
    for label in ticks:
        page.get_by_label(label, exact=True).first.check()
    if fields or ticks:
        press(page, "Show the effect")
    confirm(page, reason)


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
    for player, name, cost in (("Ada", "Spears", 6), ("Ada", "Walkers", 9), ("Zoë <i>", "霧の部隊", 10)):
        act(page, "Recruit a formation", player=player, name=name, cost=cost, stands=4)

    press(page, "Record a game")
    fill(page, player="Ada", opponent="Zoë <i>", mission="Total War")
    press(page, "Go on")
    form = page.url
    page.get_by_label("Stands left of Ada's Spears").fill("5")
    fill(page, winner="Zoë <i>")
    press(page, "Record")
    sees(page, "Ada's Spears has 4 at most")
    page.get_by_label("Stands left of Ada's Spears").fill("0")
    press(page, "Record")
    sees(page, "The game is recorded")
    page.goto(form)
    sees(page, "That was stored already")
    press(page, "Overview")
    [listing] = api.get("/tournaments")["tournaments"]
    path = f"/tournaments/{listing['id']}"
    assert [(row["name"], row["cvp"], row["army_points"]) for row in api.get(f"{path}/standings")["rows"]] == [
        ("Zoë <i>", 2, 6),
        ("Ada", 0, 2),
    ]

    press(page, "Record a game")
    fill(page, player="Ada", opponent="Zoë <i>", mission="The core mission")
    press(page, "Go on")
    sees(page, "misses this game")
    press(page, "Cancel")
    page.get_by_role("link", name="Game 1").click()
    press(page, "Replace the report")
    page.get_by_label("Walkers", exact=True).uncheck()
    fill(page, winner="A draw", reason="The walkers stayed at home, and it was level")
    press(page, "Record")
    sees(page, "draw by the players' report")

    phone = device(None, width=360)
    phone.goto(f"/t/{listing['id']}")
    press(phone, "Ada")
    sees(phone, "draws with Zoë <i>. Spears destroyed.")
    assert len(api.get(f"{path}/matches")["matches"]) == 1


def test_a_judge_logs_a_game_and_mends_it_in_the_audit(device, api):
    campaign(api)
    page = device()
    page.goto("/t/ashfall/matches/g1/audit")
    act(page, "Roll the weather", roll=5)
    act(page, "Field a roster", player="Ada", ticks=["Ada's Spears", "Ada's Scouts"])
    seqs = [each["seq"] for each in api.events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME[2:])["events"]]
    page.goto(f"/t/ashfall/matches/g1/audit?step={seqs[4]}")
    sees(page, "The win goes to Ada on victory points, 7 to 3.")
    press(page, "Replace")
    act(page, "Destroy", "It was the kites", formation="Bo's Kites")
    sees(page, "Ada and Bo draw on victory points, 3 to 3.")


def test_a_team_game_outside_a_campaign(device, api):
    api.post("/tournaments", {"id": "club", "name": "Club", "ruleset": "microcosmic", "settings": {"campaign": False}})
    api.post("/tournaments/club/players/import", b"Name\nAda\nBo\nCy\n")
    page = device()
    page.goto("/t/club/console")
    press(page, "Arrange a game")
    for side, name in ((1, "Ada"), (1, "Bo"), (2, "Cy")):
        page.get_by_role("group", name=f"Side {side}: players").get_by_label(name).check()
    fill(page, mission="Breakthrough", attacker="Bo", points=25)
    page.get_by_label("Shares: Ada").fill("13")
    press(page, "Show the effect")
    confirm(page)
    page.get_by_role("link", name="Game 1").click()
    act(page, "Report the result", winner="Ada & Bo")
    assert [row["wins"] for row in api.get("/tournaments/club/standings")["rows"]] == [1, 1, 0]
    assert api.get("/tournaments/club/matches/g1")["attacker"] == "side-1"


def test_a_muster_is_replaced_under_its_own_id_and_orders_stay_out_of_the_address(device, api):
    page = battle(api) and device()
    seqs = {entry["type"]: entry["seq"] for entry in reversed(api.get(f"{BATTLES}/events")["events"])}
    page.goto(f"/t/push/matches/b1/audit/before/{seqs['company_mustered']}?replace=1")
    act(page, "Muster a company", "Misheard", name="Elder", points="2,000")
    match = api.get(f"{BATTLES}/matches/b1")
    company = match["deployments"]["red"]["companies"][0]
    assert (company["id"], company["name"], company["points"], match["ignored"]) == ("alder", "Elder", 2000, [])

    page.goto(f"/t/push/matches/b1/audit/before/{seqs['battle_orders_given']}?replace=1")
    press(page, "Give sealed orders")
    fill(page, side="Red", reason="Written again")
    with page.expect_request(lambda request: request.method == "POST" and "side=" not in request.url):
        press(page, "Save")
    sees(page, "It is recorded")


def test_a_battle_is_arranged_and_fought_from_forms(device, api):
    page = battle(api) and device()
    page.goto("/t/push/console")
    press(page, "Log what happens")
    act(page, "Destroy a platoon", platoon="Jasper's second platoon")
    assert list(api.get(f"{BATTLES}/matches/b1")["ended_flanks"]) == ["left"]
    act(page, "Call time")
    sees(page, "The win goes to Blue")

    press(page, "Overview")
    press(page, "Arrange a battle")
    for side, players in enumerate((["Ada", "Di", "Cy"], ["Bo", "Eve", "Fin"]), 1):
        for name in players:
            page.get_by_role("group", name=f"Side {side}: players").get_by_label(name).check()
        page.get_by_label(f"Side {side}: commander").select_option(label=players[0])
    press(page, "Show the effect")
    confirm(page)
    press(page, "Log what happens")
    act(
        page,
        "Muster a company",
        name="Hazel Company",
        player="Di",
        arm="Tank",
        points=1600,
        platoons="First\nHeavy guns",
        table="Left",
    )
    sees(page, "Heavy guns")
    sees(page, "The muster cannot be closed yet")
    assert not {"Close the muster", "heavy-guns"} & {*page.locator("main a, main td").all_inner_texts()}
    press(page, "Replace")
    press(page, "Muster a company")
    assert page.get_by_label("Platoons").input_value() == "First\nHeavy guns"
    assert page.get_by_label("Reserves (optional)").input_value() == ""


@pytest.mark.parametrize("ruleset", ["microcosmic", "battalion-battle"])
def test_every_event_of_a_series_has_a_form_that_opens(api, ruleset):
    campaign(battle(api)).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME[:4])
    game, pages, browser = RULESETS.get(ruleset), api.app.extensions["game_pages"][ruleset], api.app.test_client()
    browser.set_cookie("warledger", api.token)
    tournament, match = {"microcosmic": ("ashfall", "g1"), "battalion-battle": ("push", "b1")}[ruleset]
    for kinds, forms, where in (
        (game.tournament_events, pages.tournament_forms, "console"),
        (game.match_events, pages.match_forms, f"matches/{match}"),
    ):
        assert {kind.kind for kind in kinds} | {"event_voided"} == forms.keys()
        for name in forms:
            for query in ("", "?preview=1"):
                response = browser.get(f"/t/{tournament}/{where}/do/{name}{query}", follow_redirects=True)
                assert response.status_code in (200, 422), name
