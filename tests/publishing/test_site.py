"""What a site holds, and what it keeps out."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from service.commands.access import ADMIN
from service.publishing.site import build_site
from tests.support import scenes
from tests.support.armies import ADA, force_json
from tests.support.client import ADMIN_TOKEN, Client, M, T, deployment, event, slip
from tests.support.sites import Page, all_text, assert_stands_alone, site_of


def finished(api, **settings):
    api.paired(swiss_rounds=1, cut_size=2, **settings).events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.post(f"{T}/rounds", {})
    api.events(f"{T}/matches/r2-t1", slip("ada", "cy"))
    api.events(T, event("tournament_finalized"))
    return api


def test_a_final_tournament_has_its_standings_rounds_bracket_players_and_lists(any_api):
    site = site_of(finished(any_api).using(None))
    assert_stands_alone(site)
    for name, wanted in {
        "index.html": "Final",
        "rounds/1.html": "Ada, the winner 4 / 150 Bo 1 / 50",
        "bracket.html": "Champion: Ada",
        "players.html": "4 players",
        "players/ada/list.html": force_json("ada")["units"][0]["chassis"],
        "matches/r2-t1.html": "Ada",
    }.items():
        assert wanted in Page(site[name]).text, name
    assert site["standings.csv"] == any_api.fetch(f"{T}/standings.csv").data
    assert json.loads(site["standings.json"]) == any_api.get(f"{T}/standings")
    assert site["summary.txt"].decode("utf-8-sig") == any_api.fetch(f"{T}/summary.txt").text
    printouts = {name.removesuffix(".pdf") for name in site if name.endswith(".pdf")}
    assert printouts >= {"standings", "bracket", "format", "rounds/1/pairings", "rounds/2/pairings"}
    assert not any(name.startswith(("players/", "matches/")) for name in printouts)


@pytest.mark.parametrize(
    ("scene", "tournament", "page"),
    [
        (lambda api: api.registered(""), T, "players.html"),
        (Client.registered, T, "players/ada.html"),
        (lambda api: api.deployed().events(T, event("clock_started")), T, "rounds/1/pairings.pdf"),
        (scenes.campaign, scenes.CAMPAIGN, "matches/g1.html"),
        (scenes.battle, scenes.BATTLES, "matches/b1.html"),
    ],
    ids=["nobody", "before round 1", "in a round", "a campaign", "a battle"],
)
def test_a_site_stands_alone_in_every_game_and_at_every_stage(api, scene, tournament, page):
    scene(api)
    api.app.config["PUBLIC_URL"] = "http://laptop.example:8350"
    site = site_of(api, tournament)
    assert_stands_alone(site)
    assert {page, "standings.pdf", "standings.json", "summary.txt"} <= site.keys()
    assert ("standings.csv" in site) != page.startswith("players")  # before round 1, it would rank by lot
    assert "timer" not in all_text({name: site[name] for name in site if name.endswith(".html")})


def test_no_list_is_in_it_before_round_1_even_for_the_admin(api):
    api.registered().send("PUT", f"{T}/players/ada/force", force_json("ada") | {"faction": "Glass Legion"}, 200)
    secrets = ["Glass Legion", force_json("ada")["units"][0]["chassis"]]
    assert [each for each in secrets if each in all_text(site_of(api))] == []
    api.post(f"{T}/rounds", {})
    assert [each for each in secrets if each in all_text(site_of(api))] == secrets


def test_a_sealed_deployment_leaves_no_trace(api):
    def site_after(tournament, units):
        api.paired(tournament=tournament).events(f"/tournaments/{tournament}/matches/r1-t1", deployment("ada", units))
        site = site_of(api, f"/tournaments/{tournament}")
        pages = {name: Page(site[name]).text.partition("Published from")[0] for name in site if name.endswith(".html")}
        return {name: re.sub(r"submitted .{30}", "", text) for name, text in pages.items()}, site["matches.json"]

    assert site_after("one", ADA) == site_after("two", ADA.split()[0])


def test_a_private_tournament_takes_a_token_and_gives_only_what_would_be_public(api):
    api.paired(private=True, seed=918273645).events(M, slip("ada", "bo"))
    api.events(M, slip("bo", "ada", kind="result_ruled", reason="Loaded dice"))
    token = api.post(f"{T}/tokens", {"role": "reader", "name": "Club secretary"})["token"]
    site = site_of(api)
    for path in ("site.zip", "summary.txt"):
        api.using(None).fetch(f"{T}/{path}", 401)
    assert_stands_alone(site)
    assert site_of(api.using(token)) == site
    secrets = ("Loaded dice", "918273645", token, ADMIN_TOKEN, "Club secretary")
    assert [each for each in secrets if each in all_text(site)] == []


def test_a_forgotten_player_leaves_neither_name_nor_id(api):
    api.registered("ada").post(f"{T}/players", {"id": "wren-tolliver", "name": "Wren Tolliver"})
    api.post(f"{T}/rounds", {})
    api.events(M, slip("ada", "wren-tolliver"))
    api.events(T, event("tournament_finalized"))
    assert "players/wren-tolliver.html" in site_of(api)
    api.post(f"{T}/players/wren-tolliver/forget", None, 200)
    site = site_of(api)
    assert_stands_alone(site)
    assert "tolliver" not in all_text(site).lower()
    loser = json.loads(site["standings.json"])["rows"][1]["player"]
    assert json.loads(site["matches.json"])["matches"][0]["scores"].keys() == {"ada", loser}
    assert f"players/{loser}.html" in site


def test_awkward_ids_and_names_get_a_page_each(api):
    api.registered("")
    ids = ["ada", "Ada", "ADA", "con", "CON", "nul.txt", "a.", "a..b", "a-b", "a--b", "x.php", "ada.html", "index"]
    hostile = '../Zoë <script> "</a> href="/t/open/console" role="timer"'
    for number, player in enumerate(ids):
        api.post(f"{T}/players", {"id": player, "name": f"{hostile} {number // 2}"})
    site = site_of(api)
    assert_stands_alone(site)
    pages = [name for name in site if name.startswith("players/")]
    assert len(pages) == len(ids)
    assert all(re.fullmatch(r"players/(?!con\.|nul\.)[a-z0-9-]+\.html", name) for name in pages)
    assert all(hostile in Page(site[name]).text for name in pages)


def test_the_whole_site_is_of_one_moment(any_api):
    api = any_api.paired()
    with api.service.reading(ADMIN, "open") as state:
        api.events(M, slip("ada", "bo"))
        api.events(T, event("player_renamed", player="cy", name="Cyril"))
        site = build_site(api.app, state, "a4")
    assert "Cyril" not in all_text(site)
    assert "There is no result yet" in Page(site["matches/r1-t1.html"]).text
    assert json.loads(site["standings.json"])["as_of"] == state.head.seq < api.head()
    assert all(state.head.hash in Page(site[name]).text for name in site if name.endswith(".html"))


def test_publishing_leaves_the_live_pages_as_they_are(api):
    site_of(api.paired())
    live = api.app.test_client().get("/t/open").text
    assert ("Find my table" in live, "<script" in live, "Published from" in live) == (True, True, False)


def test_the_paper_is_chosen_and_a_web_server_can_read_the_files(api):
    api.paired()
    for query, side in (("", 595), ("?paper=letter", 612)):
        page = PdfReader(BytesIO(site_of(api, query=query)["standings.pdf"])).pages[0]
        assert round(min(page.mediabox.upper_right)) == side
    members = ZipFile(BytesIO(api.fetch(f"{T}/site.zip").data)).infolist()
    assert {member.external_attr >> 16 & 0o777 for member in members} == {0o644}


def test_the_public_gets_a_share_of_the_time_and_a_judge_all_of_it(api, monkeypatch):
    monkeypatch.setattr("service.http.throttles.PUBLISHING_SHARE", 1e-6)
    api = Client(api.service).paired().registered(tournament="other")
    public = api.using(None)
    first = public.fetch(f"{T}/site.zip")
    assert public.fetch(f"{T}/site.zip").data == first.data
    held = {"If-None-Match": first.headers["ETag"]}
    assert api.app.test_client().get(f"/api/v1{T}/site.zip", headers=held).status_code == 304
    api.events(M, slip("ada", "bo"))
    assert int(public.fetch(f"{T}/site.zip", 429).headers["Retry-After"]) > 0
    public.fetch("/tournaments/other/site.zip")
    assert api.fetch(f"{T}/site.zip").data == public.fetch(f"{T}/site.zip").data != first.data
