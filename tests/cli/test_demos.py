from service.cli.serving import add_demos
from service.commands import verifying
from tests.support.client import ADMIN_TOKEN
from tests.support.games import GAMES


def test_every_link_opens_and_every_log_is_sound(api, warledger):
    links, browser = add_demos(api.service, GAMES.demos), api.app.test_client()
    assert len(links) == sum(len(demo.links) for demo in GAMES.demos)
    browser.post("/sign-in", data={"token": ADMIN_TOKEN})
    for label, path in links.items():
        assert browser.get(path).status_code == 200, label
    listings = api.get("/tournaments")["tournaments"]
    assert {each["ruleset"] for each in listings} == {game.id for game in GAMES.rulesets}
    assert not any(verifying.verify_stored(api.service, each["id"]).faults for each in listings)

    tables = api.get("/tournaments/demo-club/matches?round=2")["matches"]
    assert [(each["status"], each["source"]) for each in tables[1:3]] == [("finished", "players"), ("disputed", "slip")]
    assert list(api.get("/tournaments/demo-club/matches/r2-t1")["reports"]) == ["ada"]
    assert "Demo Open" in warledger("standings").stdout
    assert add_demos(api.service, GAMES.demos) == links


def test_they_stay_out_of_a_database_that_holds_anything(api):
    assert add_demos(api.registered().service, GAMES.demos) == {}
    assert len(api.get("/tournaments")["tournaments"]) == 1
