"""The whole table of roles against routes, and against events."""

import re
from itertools import product

import pytest

from service.events.corrections import with_void
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.http.event_schemas import example_of
from tests.support import scenes
from tests.support.armies import ADA, BO
from tests.support.client import M, T, deployment, event, hit, slip, void
from tests.support.games import RULESETS

ROLES = ["anyone", "scorer", "judge", "organiser", "admin"]
APART = ["reader", "player", "invitation"]

# The least that each route takes. A route that is missing here fails the first test.
ROUTES = {
    "anyone": """
        GET /rulesets, GET /tournaments, GET T, GET T/players, GET T/players/<player>, GET T/players/<player>/force,
        GET T/rounds, GET T/rounds/<number>, GET T/rounds/<number>/clock, GET T/rounds/<number>/pairings.pdf,
        GET T/rounds/<number>/slips.pdf, GET T/bracket.pdf, GET T/matches, GET M, GET M/report.pdf,
        GET /formats, GET /formats/<name>, POST /formats/check, GET T/format, GET T/format.toml, GET T/format.pdf,
        GET T/disputes, GET T/feed, GET T/standings, GET M/actions, POST /score, GET T/site.zip, GET T/summary.txt,
        GET T/certificates.pdf, GET T/forces.pdf, GET T/spare-slips.pdf,
        GET T/standings.pdf, GET T/standings.csv, GET T/players/<player>/force/versions,
        GET T/players/<player>/force.pdf, POST /forces/check, GET /catalog, GET /rulesets/microcosmic/firepower,
        GET M/slip.pdf,
        GET T/players/<player>/roster, GET T/players/<player>/roster.pdf, POST /rulesets/cav-errata/forces/check""",
    "scorer": "POST M/events",
    "judge": "GET T/events, POST T/events, GET M/replay, GET M/audit.pdf, GET M/receipt, GET T/export",
    "organiser": """
        POST T/players, PUT T/players/<player>/force, POST T/rounds, GET T/tokens, POST T/tokens,
        DELETE T/tokens/<token>, POST T/rounds/<number>/slips.pdf, POST T/players/import,
        GET T/players/cards.pdf""",
    "admin": """
        POST /tournaments, POST /tournaments/import, POST /catalog, DELETE /catalog, PUT /catalog/general-lists,
        GET T/webhooks, POST T/webhooks, DELETE T/webhooks/<webhook>, POST T/webhooks/<webhook>/pause,
        POST T/webhooks/<webhook>/resume, DELETE T, POST T/players/<player>/forget""",
    "any token": "GET /me",
    "invitation": "POST T/sign-ups",
}
# What a player's token also reaches, where the player or the match in the path is their own.
OWN_ROUTES = {"POST M/events", "POST T/events", "GET M/replay", "GET M/audit.pdf", "GET M/receipt"}
LEAST_ROLE = {route.strip(): role for role, routes in ROUTES.items() for route in routes.split(",")}

JUDGES_EVENTS = """
    result_ruled event_voided player_dropped player_rejoined penalty_issued player_barred clock_started clock_paused
    clock_resumed extra_time_granted player_checked_in result_reported result_contested contest_dismissed"""
# Of these, a player may post those that name themselves. Any other action of Alpha Strike's is open to both players.
OWN_EVENTS = "deployment_declared match_forfeited result_reported result_contested player_dropped player_checked_in"


def holder(api, role, tournament=T, **limits):
    if role in ("anyone", "admin"):
        return api if role == "admin" else api.using(None)
    limits = {"player": "ada"} | limits if role == "player" else limits
    return api.using(api.post(f"{tournament}/tokens", {"role": role, "name": f"The {role}", **limits})["token"])


def path_of(route):
    path = route.split()[1]
    for short, full in (
        ("T", T),
        ("M", M),
        ("<player>", "ada"),
        ("<number>", "1"),
        ("<name>", "odyssey-350"),
        ("<token>", "none"),
        ("<webhook>", "none"),
    ):
        path = path.replace(short, full)
    return path


def status(client, route):
    method = route.split()[0]
    return client.send(method, path_of(route), None if method == "GET" else {}).status_code


def test_every_route_is_in_the_table(api):
    served = set()
    for rule in api.app.url_map.iter_rules():
        path = re.sub(r"<[^>]*:", "<", rule.rule.removeprefix("/api/v1"))
        path = path.replace("/tournaments/<tournament>", "T").replace("T/matches/<match>", "M")
        served |= {f"{method} {path}" for method in rule.methods - {"HEAD", "OPTIONS"} if rule.rule.startswith("/api/")}
    assert served == LEAST_ROLE.keys()


def reaches(role, route, *, private):
    least = LEAST_ROLE[route]
    if least == "anyone":
        return role not in ("anyone", "invitation") or not (private and route.split()[1][0] in "TM")
    if least == "any token":
        return role != "anyone"
    if role in APART or least in APART:
        return role == least or (role == "player" and route in OWN_ROUTES)
    return ROLES.index(role) >= ROLES.index(least)


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("role", ROLES + APART)
def test_each_role_reaches_its_routes_and_no_others(api, role, private):
    client = holder(api.deployed(private=private), role)
    for route in LEAST_ROLE:
        if reaches(role, route, private=private):
            assert status(client, route) in (200, 201, 204, 404, 409, 422), route
        else:
            assert status(client, route) == (401 if role == "anyone" else 403), route


def test_a_player_reaches_nothing_of_another_table(api):
    cy = holder(api.deployed(), "player", player="cy")
    assert {status(cy, route) for route in OWN_ROUTES if route.startswith("GET")} == {403}


@pytest.mark.parametrize("role", ["organiser", *APART])
@pytest.mark.parametrize("private", [False, True])
def test_a_token_of_another_tournament_is_worth_no_more_than_none(api, private, role):
    stranger = holder(api.deployed(private=private).registered(tournament="other"), role, "/tournaments/other")
    for route in LEAST_ROLE.keys() - {"GET /me"}:
        assert (status(stranger, route) == 403) == (not reaches("anyone", route, private=private)), route


def test_every_read_that_the_log_determines_has_a_tag_of_the_callers_own(api):
    judge, browser = holder(api.deployed(), "judge"), api.app.test_client()

    def get(client, route, **headers):
        return browser.get(f"/api/v1{path_of(route)}", headers={"Authorization": f"Bearer {client.token}", **headers})

    reads = [route for route in LEAST_ROLE if route.startswith(("GET T", "GET M")) and status(api, route) == 200]
    tags = {route: get(api, route).headers.get("ETag") for route in reads}
    untagged = {"GET T/rounds/<number>/clock", "GET T/tokens", "GET T/players/cards.pdf", "GET T/webhooks"}
    assert {route for route in reads if not tags[route]} == untagged
    held = {route: {"If-None-Match": tag} for route, tag in tags.items() if tag}
    assert {get(api, route, **headers).status_code for route, headers in held.items()} == {304}
    assert {get(judge, route, **headers).status_code for route, headers in held.items()} == {200}
    api.events(M, hit())
    assert {get(api, route, **headers).status_code for route, headers in held.items()} == {200}


def test_a_private_tournament_is_listed_only_for_its_own(api):
    scorer = holder(api.registered(private=True), "scorer")
    assert [len(client.get("/tournaments")["tournaments"]) for client in (api.using(None), scorer, api)] == [0, 1, 1]
    assert scorer.get(f"{T}/standings")["rows"]


def test_going_private_also_closes_the_past(api):
    api.registered().events(T, event("settings_changed", settings={"private": True}, reason="Asked for"))
    api.using(None).get(f"{T}/standings?as_of=2", 401)


@pytest.mark.parametrize("role", ["scorer", "judge", "organiser"])
def test_each_role_posts_its_events_and_no_others(api, role):
    client = holder(api.deployed(), role)
    for path, kinds, usual in ((M, ODYSSEY.match_events, "scorer"), (T, ODYSSEY.tournament_events, "organiser")):
        for kind in with_void(kinds):
            least = "judge" if kind.kind in JUDGES_EVENTS.split() else usual
            answer = client.send("POST", f"{path}/events?dry_run=true", {"events": [example_of(kind)]})
            assert (answer.status_code == 403) == (ROLES.index(role) < ROLES.index(least)), kind.kind


@pytest.mark.parametrize(
    ("role", "player"), [("player", "ada"), ("player", "cy"), ("reader", None), ("invitation", None)]
)
def test_the_roles_apart_post_only_what_is_listed_for_them(api, role, player):
    client = holder(api.deployed(), role, player=player)
    for path, kinds in ((M, ODYSSEY.match_events), (T, ODYSSEY.tournament_events)):
        for kind, named in product(with_void(kinds), ("ada", "bo")):
            example = example_of(kind) | ({"player": named} if "player" in kind.example else {})
            is_open = named == "ada" if kind.kind in OWN_EVENTS.split() else kind.is_action
            answer = client.send("POST", f"{path}/events?dry_run=true", {"events": [example]})
            assert (answer.status_code != 403) == (is_open and player == "ada"), example


@pytest.mark.parametrize(
    ("scene", "path", "match"), [(scenes.campaign, scenes.CAMPAIGN, "g1"), (scenes.battle, scenes.BATTLES, "b1")]
)
def test_in_the_other_games_a_player_posts_nothing_about_others(api, scene, path, match):
    scene(api).post(f"{path}/players", {"id": "zed", "name": "Zed"})
    zed = api.using(api.post(f"{path}/tokens", {"role": "player", "player": "zed", "name": "Zed"})["token"])
    ruleset = RULESETS.get(api.get(path)["ruleset"])
    for stream, kinds in ((f"{path}/matches/{match}", ruleset.match_events), (path, ruleset.tournament_events)):
        for kind in kinds:
            zed.events(stream, example_of(kind), dry_run=True, expect=403)


def test_a_judge_cannot_void_what_only_an_organiser_may_post(api):
    judge = holder(api.registered(), "judge")
    rename = api.seq_of(T, event("player_renamed", player="ada", name="Ada Kell"))
    judge.events(T, void(rename), expect=403)
    judge.events(T, void(api.seq_of(T, void(rename))), expect=403)


def test_a_token_is_stored_hashed_names_its_entries_and_dies_when_revoked(any_api):
    issued = any_api.deployed().post(f"{T}/tokens", {"role": "scorer", "name": "Table 1"})
    scorer = any_api.using(issued["token"])
    seq = scorer.seq_of(M, hit())
    assert any_api.get(f"{T}/events?after={seq - 1}")["events"][0]["actor"] == {
        "id": issued["id"],
        "name": "Table 1",
        "role": "scorer",
    }
    with any_api.service.database.reading() as connection:
        assert issued["token"] not in str(connection.exec_driver_sql("SELECT * FROM tokens").all())
    any_api.send("DELETE", f"{T}/tokens/{issued['id']}", expect=204)
    scorer.events(M, hit(), expect=401)
    assert any_api.get(f"{T}/tokens")["tokens"][0]["revoked_at"]


def test_an_organiser_cannot_revoke_another_tournaments_token(api):
    issued = api.registered().registered(tournament="other").post(f"{T}/tokens", {"role": "judge", "name": "Jo"})
    holder(api, "organiser", "/tournaments/other").send(
        "DELETE", f"/tournaments/other/tokens/{issued['id']}", expect=404
    )


class TestScorers:
    def test_a_token_for_one_match_reaches_no_other(self, api):
        scorer = holder(api.deployed(), "scorer", match="r1-t2")
        scorer.events(M, hit(), expect=403)
        scorer.get(f"{T}/events?match=r1-t1", 403)
        assert scorer.events(f"{T}/matches/r1-t2", slip("cy", "di", drops=["di"]))["match"]["winner"] == "cy"

    def test_an_earlier_round_takes_a_judge_but_a_retry_is_still_answered(self, api):
        scorer = holder(api.deployed(), "scorer")
        scorer.events(M, slip("ada", "bo", id="slip"))
        scorer.events(f"{T}/matches/r1-t2", slip("cy", "di"))
        api.post(f"{T}/rounds", {})
        scorer.events(M, slip("ada", "bo", id="slip"), expect=200)
        scorer.events(M, hit(), expect=403)
        assert holder(api, "judge").events(M, hit())["events"]

    def test_they_undo_their_own_actions_and_no_void(self, api):
        scorer, other = holder(api.deployed(), "scorer"), holder(api, "scorer")
        first, second = scorer.seq_of(M, hit(1)), scorer.seq_of(M, hit(2))
        other.events(M, void(second), expect=403)
        scorer.events(M, hit(before=second, reason="Missed"), expect=403)
        undo = scorer.seq_of(M, void(second))
        scorer.events(M, void(undo), expect=403)
        assert scorer.events(M, void(first))["events"]

    def test_they_do_not_undo_what_a_judge_has_restored(self, api):
        scorer = holder(api.deployed(), "scorer")
        seq = scorer.seq_of(M, hit())
        api.events(M, void(scorer.seq_of(M, void(seq))))
        assert scorer.events(M, void(seq), expect=403)["code"] == "judge_needed"

    def test_they_undo_nothing_once_the_slip_is_in(self, api):
        scorer = holder(api.deployed(), "scorer")
        ending = scorer.seq_of(M, event("time_expired"), slip("ada", "bo"))
        assert scorer.events(M, void(ending), expect=403)["code"] == "judge_needed"

    def test_they_take_back_a_deployment_only_before_seeing_the_other(self, api):
        scorer = holder(api.paired(), "scorer")
        scorer.events(M, void(scorer.seq_of(M, deployment("ada", ADA))), deployment("ada", "wren"))
        assert scorer.events(M, void(scorer.seq_of(M, deployment("bo", BO))), expect=403)["code"] == "judge_needed"


class TestSecrets:
    def test_no_open_route_shows_one_deployment_before_the_other(self, api):
        scorer = holder(api.paired(), "scorer")

        def everything():
            views = [scorer.get(path) for path in (M, f"{T}/matches", f"{T}/standings")]
            return [
                {
                    name: it
                    for name, it in view.items()
                    if name not in ("version", "as_of", "head", "awaiting_deployment")
                }
                for view in views
            ]

        before = everything()
        scorer.events(M, deployment("ada", ADA))
        assert everything() == before
        scorer.get(f"{T}/events?match=r1-t1", 403)
        scorer.events(M, deployment("bo", BO))
        assert len(scorer.get(f"{T}/events?match=r1-t1")["events"]) == 2

    def test_a_dry_run_does_not_show_the_other_deployment(self, api):
        scorer = holder(api.paired(), "scorer")
        scorer.events(M, deployment("ada", ADA))
        match = scorer.events(M, deployment("bo", BO), dry_run=True, expect=200)["match"]
        assert (match["deployments"], match["scores"]["bo"]["mov"]) == (None, None)

    def test_nor_is_a_secret_that_would_decide_the_match_previewed(self, api, monkeypatch):
        monkeypatch.setattr(Match, "in_play", Match.sealed)  # as in a game of sealed bids
        scorer = holder(api.paired(), "scorer")
        scorer.events(M, deployment("ada", ADA))
        assert scorer.events(M, deployment("bo", BO), dry_run=True, expect=409)["code"] == "secret_not_stored"
        scorer.events(M, deployment("bo", BO))

    @pytest.mark.parametrize("dry_run", [True, False])
    def test_nor_does_the_way_a_batch_is_refused(self, api, dry_run):
        scorer = holder(api.paired(), "scorer")
        scorer.events(M, deployment("ada", ADA))
        guesses = (event("unit_destroyed", owner="ada", unit=unit) for unit in ("wren", "spare"))
        right, wrong = (
            scorer.events(M, deployment("bo", BO), guess, guess, dry_run=dry_run, expect=409) for guess in guesses
        )
        assert right == wrong

    def test_a_sound_batch_may_go_on_after_the_second_deployment(self, api):
        scorer = holder(api.paired(), "scorer")
        scorer.events(M, deployment("ada", ADA))
        assert api.events(M, deployment("bo", BO), hit(), dry_run=True, expect=200)["match"]["deployments"] is None
        assert scorer.events(M, deployment("bo", BO), hit())["match"]["version"] == 3

    def test_a_retry_does_not_confirm_a_guess_at_somebody_elses_deployment(self, api):
        first, second = holder(api.paired(), "scorer"), holder(api, "scorer")
        secret = deployment("ada", "wren") | {"id": "d1"}
        first.events(M, secret)
        first.events(M, secret, expect=200)
        assert second.events(M, secret, expect=409) == second.events(M, secret | {"units": ["dray"]}, expect=409)

    def test_nor_does_an_awarded_mov_give_it_away(self, api):
        scorer = holder(api.paired(), "scorer")
        scorer.events(M, deployment("ada", "wren"))
        api.events(T, event("penalty_issued", player="ada", offence="game_loss", match="r1-t1", reason="Late"))
        preview = scorer.events(M, deployment("bo", BO), dry_run=True, expect=200)
        assert (preview["match"]["scores"]["bo"]["mov"], preview["standings"]["rows"][0]["mov"]) == (None, 125)

    def test_forces_are_hidden_until_round_one_is_paired(self, api):
        api.registered().send(
            "PUT", f"{T}/players/ada/force", {"units": [{"chassis": "Wren", "type": "BM", "pv": 9}]}, 200
        )
        clients = [holder(api, role) for role in ("anyone", "scorer", "judge")]
        assert [status(client, "GET T/players/ada/force") for client in clients] == [401, 403, 200]
        api.post(f"{T}/rounds", {})
        assert status(clients[0], "GET T/players/ada/force") == 200

    def test_only_judges_see_the_seed_before_the_end(self, api):
        api.registered(seed=8675309)
        clients = [holder(api, role) for role in ("anyone", "scorer", "judge")]
        assert [client.get(T)["settings"]["seed"] for client in clients] == [None, None, 8675309]
        api.events(T, event("tournament_finalized"))
        assert clients[0].get(T)["settings"]["seed"] == 8675309
