"""A campaign has the same log, corrections, past, replay, export and roles as any tournament."""

import pytest

from service.commands import maintenance, verifying
from service.projections.views import discrepancies
from tests.support.client import Client, M, T, event, hit, pdf_text, void
from tests.support.scenes import CAMPAIGN, LOGGED_GAME, arranged, campaign

GAME, ROSTER = f"{CAMPAIGN}/matches/g1", f"{CAMPAIGN}/players/bo/roster"
FIREPOWER = "/rulesets/microcosmic/firepower"


def test_a_game_its_replay_its_correction_and_its_past(any_api):
    api = campaign(any_api)
    receipt = api.events(GAME, *LOGGED_GAME)
    match, end = receipt["match"], receipt["events"][-1]["seq"]
    assert (match["round"], match["table"], match["winner"], match["scores"]["bo"]["score"]) == (None, None, "ada", 3)
    assert (
        api.get(f"{CAMPAIGN}/standings")["rows"][0]["cvp"],
        api.get(ROSTER)["formations"][0]["misses_next_game"],
    ) == (2, True)
    steps = api.get(f"{GAME}/replay")["steps"]
    assert steps[5]["text"].endswith("It cancels Bo's Waaaaaar, which stays paid.")
    assert steps[-1]["text"].endswith("The win goes to Ada on victory points, 7 to 3.")
    assert steps[-1]["scores"] == match["scores"]

    mistake = void(receipt["events"][6]["seq"])
    preview = api.events(GAME, mistake, dry_run=True, expect=200)
    assert {change["player"]: change["after"] for change in preview["rank_changes"]} == {"bo": 1, "ada": 2}
    assert api.events(GAME, mistake)["match"]["winner"] == "bo"
    assert [api.get(f"{ROSTER}{query}")["cvp"] for query in ("", f"?as_of={end}")] == [1, 0]
    assert verifying.verify_stored(api.service, "ashfall").faults == []


def test_an_export_and_a_rebuild_give_the_same_rosters(api, open_worker, tmp_path):
    campaign(api).events(GAME, *LOGGED_GAME)
    api.events(CAMPAIGN, event("tournament_finalized"))
    elsewhere = Client(open_worker(f"sqlite:///{tmp_path}/other.db"))
    elsewhere.post("/tournaments/import", api.fetch(f"{CAMPAIGN}/export").data)
    assert discrepancies(maintenance.rebuild(elsewhere.service, "ashfall")) == []
    for path in (CAMPAIGN, ROSTER, GAME, f"{CAMPAIGN}/standings"):
        assert elsewhere.get(path) == api.get(path)


def test_a_scorer_logs_a_game_until_one_of_its_players_begins_another(api):
    scorer = campaign(api).using(
        api.post(f"{CAMPAIGN}/tokens", {"role": "scorer", "name": "Bo", "match": "g1"})["token"]
    )
    scorer.events(GAME, *LOGGED_GAME)
    scorer.events(GAME, event("winner_ruled", winner="bo", reason="Mine"), expect=403)
    scorer.events(CAMPAIGN, arranged("g2", "bo", "cy"), expect=403)
    api.events(CAMPAIGN, arranged("g2", "bo", "cy"))
    report = event("game_reported", winner="bo", stands={"ada": {"spears": 1}, "bo": {"mob": 1}})
    assert "a later one has been paired" in scorer.events(GAME, report, expect=403)["detail"]


def test_privacy_covers_the_rosters(api):
    nobody = campaign(api, private=True).using(None)
    assert [nobody.fetch(path, None).status_code for path in (ROSTER, f"{ROSTER}.pdf", f"{GAME}/report.pdf")] == [
        401
    ] * 3
    api.events(CAMPAIGN, event("privacy_changed", private=False))
    assert nobody.get(ROSTER)["army"] == "marauders"


def test_the_printouts(api):
    campaign(api).events(GAME, *LOGGED_GAME)
    api.events(CAMPAIGN, event("player_renamed", player="bo", name="=Bo <b>"))
    assert "1 Ada the Legion 2 1 1 0 0 1" in pdf_text(api.fetch(f"{CAMPAIGN}/standings.pdf"))
    roster = pdf_text(api.fetch(f"{ROSTER}.pdf"))
    assert all(
        part in roster for part in ("Roster of =Bo <b>", "Mob 7 10 1 0 misses it", "loses to Ada. Mob destroyed.")
    )
    assert "Ada: Signal Jammer 5 0" in pdf_text(api.fetch(f"{GAME}/report.pdf"))
    assert "Mob (7 points) is destroyed" in pdf_text(api.fetch(f"{GAME}/audit.pdf"))
    assert api.fetch(f"{CAMPAIGN}/standings.csv").text.splitlines()[2] == "2,bo,'=Bo <b>,0,0,0,1,2,0,'=Bo <b>,"


def test_one_games_events_and_routes_are_not_anothers(api):
    campaign(api.deployed())
    for path, posted in (
        (GAME, hit()),
        (M, event("round_ended")),
        (CAMPAIGN, event("clock_started")),
        (T, arranged("g", "ada", "bo")),
    ):
        assert api.events(path, posted, expect=409)["code"] == "wrong_ruleset"
    for path in (f"{CAMPAIGN}/rounds", f"{CAMPAIGN}/players/ada/force", f"{T}/players/ada/roster"):
        assert api.get(path, 404)["code"] == "wrong_ruleset"


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"ruleset": "cav-errata"}, "/ruleset"),
        ({"ruleset": ["microcosmic"]}, "/ruleset"),
        ({"ruleset": "microcosmic", "settings": {"cut_size": 4}}, "/settings/cut_size"),
        ({"ruleset": "microcosmic", "settings": {"games": 4, "cvp_to_win": 4}}, "/settings/games"),
    ],
)
def test_each_ruleset_has_its_own_settings(api, body, pointer):
    assert api.post("/tournaments", {"name": "Club", **body}, 422)["errors"][0]["pointer"] == pointer


@pytest.mark.parametrize(
    ("query", "dice"),
    [
        ("strength=7&cover=open", 4),
        ("strength=6.5&cover=partial&routed=true&surrounded=true", 7),
        ("strength=21&cover=full&obscured=1", 5),
    ],
)
def test_the_firepower_look_up(api, query, dice):
    assert api.using(None).get(f"{FIREPOWER}?{query}") == {"dice": dice}


@pytest.mark.parametrize("query", ["", "strength=0", "strength=nan", "strength=1e999", "strength=3&cover=hard"])
def test_an_attack_that_cannot_be(api, query):
    assert api.get(f"{FIREPOWER}?{query}", 422)["errors"]


def test_a_campaign_that_ends_by_date_prints_its_champion_its_games_and_its_venue(api):
    campaign(api, venue="The Old Drill Hall", time_zone="Pacific/Auckland").events(
        f"{CAMPAIGN}/matches/g1", *LOGGED_GAME
    )
    api.events(
        CAMPAIGN,
        event("tournament_renamed", name="Ashfall II"),
        event("award_given", title="Best painted", player="cy"),
        event("tournament_finalized"),
    )
    assert api.get(f"{CAMPAIGN}/standings")["champions"] == ["ada"]
    standings = pdf_text(api.fetch(f"{CAMPAIGN}/standings.pdf"))
    for words in (
        "Ashfall II",
        "The Old Drill Hall",
        "1 Ada against Bo To The Death won by Ada",
        "Best painted",
        " NZ",
    ):
        assert words.lower() in standings.lower()
    assert "Ada" in pdf_text(api.fetch(f"{CAMPAIGN}/certificates.pdf"))


def test_the_venue_can_be_changed_but_not_to_an_unknown_zone(api):
    campaign(api).events(CAMPAIGN, event("venue_changed", time_zone="Mars/Olympus"), expect=422)
    api.events(CAMPAIGN, event("venue_changed", venue="The Mill", starts_at="2099-03-15T09:00:00Z"))
    assert api.get(CAMPAIGN)["settings"]["venue"] == "The Mill"
    assert "15 March 2099 · The Mill" in pdf_text(api.fetch(f"{CAMPAIGN}/standings.pdf"))


def test_the_slip_has_the_formations_that_may_fight_and_the_rounds_books(api):
    slip = pdf_text(campaign(api).fetch(f"{CAMPAIGN}/matches/g1/slip.pdf"))
    for words in ("Slip of game 1", "Spears 6 8", "Kites 3 2", "Weather level", "Command points left: Bo"):
        assert words in slip
    api.fetch(f"{CAMPAIGN}/matches/g9/slip.pdf", 404)


def own_token(api, player):
    return api.using(api.post(f"{CAMPAIGN}/tokens", {"role": "player", "player": player, "name": player})["token"])


AS_LOGGED = {"ada": {"spears": 4, "scouts": 4}, "bo": {"mob": 0, "buggies": 4, "kites": 1}}


def test_a_players_report_cannot_change_the_armies_or_the_losses_of_a_finished_log(api):
    game = f"{CAMPAIGN}/matches/g1"
    campaign(api).events(game, *LOGGED_GAME)
    ada = own_token(api, "ada")
    for changed in ({"ada": {"scouts": 4}}, {"bo": {"mob": 0, "buggies": 0, "kites": 0}}):
        report = event("game_reported", winner="ada", stands=AS_LOGGED | changed)
        assert ada.events(game, report, expect=409)["code"] == "not_as_logged"
    ada.events(game, event("game_reported", winner="ada", stands=AS_LOGGED))


def test_after_a_ruling_a_player_changes_nothing(api):
    game = f"{CAMPAIGN}/matches/g1"
    campaign(api).events(game, *LOGGED_GAME, event("winner_ruled", winner="ada", reason="Checked"))
    count = event("stands_counted", owner="bo", formation="buggies", stands=1)
    for each in (count, event("game_reported", winner="ada", stands=AS_LOGGED)):
        own_token(api, "ada").events(game, each, expect=403)
    api.events(game, count)


def test_forgetting_reaches_a_venue_that_was_set_later(api):
    campaign(api).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME)
    renamed = event("player_renamed", player="cy", name="Quillon Zarathe")
    api.events(CAMPAIGN, renamed, event("venue_changed", venue="Zarathe's attic"), event("tournament_finalized"))
    api.post(f"{CAMPAIGN}/players/cy/forget", {}, expect=200)
    assert "Zarathe" not in api.fetch(f"{CAMPAIGN}/export").text
