"""Back, a reload, a double tap or a second tab stores nothing twice, and says so."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.support.browsing import confirm, new_tab, press, sees
from tests.support.client import M, T, hit, slip
from tests.support.scenes import CAMPAIGN, LOGGED_GAME, campaign
from tests.web.test_guard import Browser, hidden

WARNING = "/t/open/console/do/penalty_issued?player=ada&offence=slow_play_warning&preview=1"


def stored(api, kind, tournament=T):
    return sum(entry["type"] == kind for entry in api.get(f"{tournament}/events")["events"])


def second_tab(page, path):
    tab = new_tab(page)
    tab.goto(path)
    return tab


def test_a_penalty_is_stored_twice_only_on_purpose(device, api):
    page = api.paired() and device(at=WARNING)
    same_form, other_form = second_tab(page, page.url), second_tab(page, WARNING)
    confirm(page, "Ten minutes on one move")
    page.go_back()
    sees(page, "That was stored already")
    sees(page, "Ada is warned for slow play")

    for tab, answer in ((same_form, "That was stored already"), (other_form, "The same is stored already")):
        tab.get_by_label("Reason").fill("In other words")
        press(tab, "Confirm")
        sees(tab, answer)
    assert stored(api, "penalty_issued") == 1

    press(page, "Enter it a second time")
    sees(page, "Confirm only if it happened again")
    confirm(page, "And again")
    assert stored(api, "penalty_issued") == 2


def test_back_after_an_insertion_or_a_long_form(device, api):
    seq = api.deployed().seq_of(M, hit())
    campaign(api)
    page = device()
    for tournament, path in (
        (T, f'/t/open/matches/r1-t1/do/insert?before={seq}&with={{"type":"turn_ended"}}'),
        (CAMPAIGN, "/t/ashfall/console/do/formation_recruited?player=cy&name=Hazel&cost=1&stands=1&preview=1"),
    ):
        head = api.get(tournament)["as_of"]
        page.goto(path)
        confirm(page, "It was missed")
        page.go_back()
        sees(page, "That was stored already")
        assert api.get(tournament)["as_of"] == head + 1


def test_a_form_without_a_preview_is_stored_once(device, api):
    page = api.paired() and device()

    def give_time(minutes):
        page.get_by_label("Table", exact=True).select_option("r1-t1")
        page.get_by_label("Minutes").fill(str(minutes))
        press(page, "Save")

    page.goto("/t/open/console/do/extra_time_granted")
    give_time(10)
    sees(page, "The table has its extra time")
    page.go_back()
    give_time(10)
    sees(page, "That was stored already")
    press(page, "Enter it a second time")
    give_time(10)
    sees(page, "Confirm only if it happened again")
    assert stored(api, "extra_time_granted") == 1
    confirm(page)
    assert stored(api, "extra_time_granted") == 2


def test_a_new_tournament_is_created_twice_only_on_purpose(device, api):
    page = device()

    def create(name):
        page.get_by_label("Name", exact=True).fill(name)
        press(page, "Create")

    page.goto("/new")
    create("Club Saturday")
    sees(page, "No players yet")
    page.go_back()
    create("Club Saturday")
    sees(page, "That was stored already")
    page.goto("/new")
    create("club saturday")
    sees(page, "A tournament of this name is stored already")
    assert len(api.get("/tournaments")["tournaments"]) == 1
    press(page, "Create another")
    sees(page, "No players yet")
    assert len(api.get("/tournaments")["tournaments"]) == 2


def test_going_back_to_a_pairing_does_not_offer_the_next_round(device, api):
    page = api.registered() and device(at="/t/open/console/pair")
    tab = second_tab(page, "/t/open/console/pair")
    press(page, "Publish round 1")
    sees(page, "The round is published")
    api.events(M, slip("ada", "bo"))
    page.go_back()
    press(tab, "Publish round 1")
    for each in (page, tab):
        sees(each, "Round 1 is published already")
    assert api.get(T)["round"] == 1


def test_a_game_and_its_replaced_report_are_recorded_once(device, api):
    campaign(api).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME)
    page, form = device(), "/t/ashfall/console/record?player=ada&opponent=cy&mission=total_war"

    def record(tab, winner):
        for formation in tab.locator("select[name^=left]").all():
            formation.select_option("1")
        tab.get_by_label("Winner").select_option(winner)
        press(tab, "Record")

    page.goto(form)
    tab = second_tab(page, form)
    record(page, "ada")
    sees(page, "The game is recorded")
    record(tab, "ada")
    sees(tab, "Game 2, Ada against Cy, was stored meanwhile")
    expect(tab.get_by_label("Winner")).to_have_value("ada")

    page.goto("/t/ashfall/matches/g2/do/game_reported")
    page.get_by_label("Winner").select_option("cy")
    press(page, "Show the effect")
    confirm(page, "Misread")
    page.go_back()
    sees(page, "That was stored already")
    assert (stored(api, "game_arranged", CAMPAIGN), stored(api, "game_reported", CAMPAIGN)) == (2, 2)


def test_confirmations_sent_at_the_same_moment_are_stored_once(api):
    api.paired()
    forms = [hidden(Browser(api).open(f"GET {WARNING}")) | {"reason": "Slow"} for _ in range(2)] * 3
    with ThreadPoolExecutor(len(forms)) as pool:
        statuses = pool.map(lambda form: Browser(api).open(f"POST {WARNING}", form).status_code, forms)
    assert sorted(statuses) == [200, 200, 303, 422, 422, 422]
    assert stored(api, "penalty_issued") == 1
