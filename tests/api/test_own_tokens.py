"""Signing up, cards, and what a player's own token reaches."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.commands import cards
from service.commands.access import ADMIN
from service.games.odyssey.commands.forces import MOST_OWN_LISTS
from service.http.throttles import REPEATED_SIGN_UPS_A_MINUTE, SIGN_UPS_A_MINUTE
from tests.support.armies import ADA, BO, force_json
from tests.support.browsing import token
from tests.support.client import Client, M, T, deployment, event, hit, pdf_text, slip, void

SIGN_UPS = f"{T}/sign-ups"
ADA_KELL = {"id": "a-secret-key", "name": "Ada Kell", "club": "Northgate"}


def door(api):
    return api.using(token(api, "invitation"))


def phone(api, player):
    return api.using(token(api, "player", player=player))


def live_tokens(api):
    return [each for each in api.get(f"{T}/tokens")["tokens"] if not each["revoked_at"]]


class TestSigningUp:
    def test_it_gives_a_player_and_their_token(self, any_api):
        joined = door(any_api.registered("", private=True)).post(SIGN_UPS, ADA_KELL)
        player = joined["player"]["id"]
        assert any_api.using(joined["token"]).get("/me") == {
            "role": "player",
            "name": "Ada Kell",
            "tournament": "open",
            "player": player,
            "match": None,
        }
        assert any_api.get(f"{T}/players/{player}")["club"] == "Northgate"
        assert ADA_KELL["id"].encode() not in any_api.fetch(f"{T}/export").data

    def test_a_retry_replaces_the_token_even_once_the_door_is_shut(self, any_api):
        invited = door(any_api.registered("bo", max_players=2))
        first = invited.post(SIGN_UPS, ADA_KELL)
        any_api.post(f"{T}/rounds", {})
        second = invited.post(SIGN_UPS, ADA_KELL, 200)
        any_api.using(first["token"]).get("/me", 401)
        assert any_api.using(second["token"]).get("/me")["match"] == "r1-t1"
        assert (second["player"]["id"], len(live_tokens(any_api))) == (first["player"]["id"], 2)

    def test_nobody_is_claimed_by_their_public_id_or_by_another_name(self, api):
        invited = door(api.registered(""))
        player = invited.post(SIGN_UPS, ADA_KELL)["player"]["id"]
        assert invited.post(SIGN_UPS, ADA_KELL | {"id": player})["player"]["label"] == "Ada Kell (2)"
        assert invited.post(SIGN_UPS, ADA_KELL | {"name": "Bo"}, 409)["code"] == "id_taken"

    def test_a_retry_does_not_bring_back_a_lost_phones_token(self, api):
        invited = door(api.registered(""))
        invited.post(SIGN_UPS, ADA_KELL)
        api.send("DELETE", f"{T}/tokens/{live_tokens(api)[-1]['id']}", expect=204)
        assert invited.post(SIGN_UPS, ADA_KELL, 409)["code"] == "sign_up_revoked"

    def test_it_closes_with_round_one_and_with_the_invitation(self, api):
        invited = door(api.paired())
        assert invited.post(SIGN_UPS, ADA_KELL, 409)["code"] == "sign_up_closed"
        api.send("DELETE", f"{T}/tokens/{live_tokens(api)[-1]['id']}", expect=204)
        invited.post(SIGN_UPS, ADA_KELL, 401)

    def test_a_rush_on_two_workers_fills_the_places_and_no_more(self, any_api, open_worker, database_url):
        invitation = token(any_api.registered("", max_players=5), "invitation")
        doors = [client.using(invitation) for client in (any_api, Client(open_worker(database_url)))]
        with ThreadPoolExecutor(4) as pool:
            answers = pool.map(lambda n: doors[n % 2].send("POST", SIGN_UPS, {"name": f"Player {n}"}), range(12))
        assert sorted(answer.status_code for answer in answers) == [201] * 5 + [409] * 7
        assert len(live_tokens(any_api)) == 1 + len(any_api.get(f"{T}/players")["players"]) == 6

    def test_no_player_is_stored_without_their_token(self, api):
        invited = door(api.registered(""))
        with api.service.database.administering() as connection:
            connection.exec_driver_sql(
                "CREATE TRIGGER broken BEFORE INSERT ON tokens BEGIN SELECT RAISE(ABORT, 'no'); END"
            )
        assert invited.send("POST", SIGN_UPS, ADA_KELL).status_code >= 500
        assert api.get(f"{T}/players")["players"] == []

    def test_one_phone_cannot_use_up_the_halls_allowance(self, api):
        invited = door(api.registered("", max_players=1000))
        statuses = [invited.send("POST", SIGN_UPS, ADA_KELL).status_code for _ in range(REPEATED_SIGN_UPS_A_MINUTE + 2)]
        assert statuses == [201, *[200] * REPEATED_SIGN_UPS_A_MINUTE, 429]
        assert invited.post(SIGN_UPS, {"name": "Bo Ward"})["token"]

    def test_a_flood_from_one_address_is_slowed(self, api):
        invited, allowance = door(api.registered("")), api.app.extensions["throttles"].sign_ups
        for number in range(SIGN_UPS_A_MINUTE - 1):
            allowance.use("127.0.0.1", number)
        invited.post(SIGN_UPS, {"name": "Ada Kell"})
        assert invited.send("POST", SIGN_UPS, {"name": "Bo Ward"}, 429).headers["Retry-After"] == "60"


class TestCards:
    def test_printing_again_gives_the_same_codes(self, any_api):
        own = phone(any_api.registered("ada bo"), "ada")
        first, second = (any_api.fetch(f"{T}/players/cards.pdf") for _ in range(2))
        assert (first.data, first.headers["Cache-Control"]) == (second.data, "no-store")
        assert re.findall("Ada|Bo", pdf_text(first)) == ["Ada", "Bo"]
        assert (len(live_tokens(any_api)), own.get("/me")["player"]) == (3, "ada")

    def test_a_revoked_one_is_replaced_and_no_other(self, api):
        def codes():
            return cards.cards_for(api.service, ADMIN, "open", {"ada": "Ada", "bo": "Bo"})

        before = api.registered("ada bo") and codes()
        [lost] = (each["id"] for each in live_tokens(api) if each["player"] == "ada")
        api.send("DELETE", f"{T}/tokens/{lost}", expect=204)
        after = codes()
        api.using(before["ada"]).get("/me", 401)
        assert (api.using(after["ada"]).get("/me")["player"], after["bo"]) == ("ada", before["bo"])


class TestAPlayer:
    def test_hands_in_and_reads_only_their_own_list_until_round_one(self, api):
        ada = phone(api.registered(), "ada")
        api.send("PUT", f"{T}/players/bo/force", force_json("bo"), 200)
        ada.send("PUT", f"{T}/players/ada/force", force_json("ada"), 200)
        ada.send("PUT", f"{T}/players/bo/force", force_json("ada"), 403)
        for path in ("force", "force/versions", "force.pdf"):
            assert [ada.send("GET", f"{T}/players/{p}/{path}").status_code for p in ("ada", "bo")] == [200, 403]
        api.post(f"{T}/rounds", {})
        ada.send("PUT", f"{T}/players/ada/force", force_json("bo"), 403)

    def test_hands_in_only_so_many(self, api):
        ada = phone(api.registered(), "ada")
        for pv in range(1, MOST_OWN_LISTS + 2):
            answer = ada.send("PUT", f"{T}/players/ada/force", {"units": [{"chassis": "Wren", "type": "BM", "pv": pv}]})
        assert (answer.json["code"], ada.get(f"{T}/players/ada/force")["version"]) == ("too_many_lists", MOST_OWN_LISTS)
        api.send("PUT", f"{T}/players/ada/force", force_json("ada"), 200)

    def test_scores_only_their_current_match(self, api):
        ada, bo = phone(api.paired(), "ada"), phone(api, "bo")
        ada.events(M, deployment("ada", ADA))
        bo.events(M, deployment("bo", BO), hit(id="theirs"))
        ada.events(M, void(ada.seq_of(M, hit(player="bo"))))
        assert ada.events(M, hit(id="theirs"), expect=409)["code"] == "id_taken"
        assert api.events(M, slip("ada", "bo"))["match"]["corrections"] == 1
        api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
        api.post(f"{T}/rounds", {})
        ada.events(M, hit(), expect=403)
        assert ada.get("/me")["match"].startswith("r2-")

    def test_reads_no_replay_that_holds_a_secret_from_them(self, api):
        ada, bo = phone(api.paired(), "ada"), phone(api, "bo")

        def statuses():
            return [client.send("GET", f"{M}/replay").status_code for client in (ada, bo)]

        ada.events(M, deployment("ada", ADA))
        assert statuses() == [403, 403]
        api.events(M, event("match_forfeited", player="bo", cause="no_show"))
        assert statuses() == [200, 403]
        api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
        api.post(f"{T}/rounds", {})
        assert statuses() == [200, 200]

    def test_gives_the_reason_for_a_contest_to_judges_and_not_to_the_public(self, api):
        api.paired().events(M, slip("ada", "bo"))
        phone(api, "bo").events(M, event("result_contested", player="bo", reason="Swapped boxes"))
        [dispute] = api.get(f"{T}/disputes")["disputes"]
        assert (dispute["causes"], dispute["contests"][0]["reason"]) == (["contest"], "Swapped boxes")
        for path in (T, M, f"{T}/disputes", f"{T}/matches"):
            assert "Swapped" not in api.using(None).fetch(path).text

    def test_who_is_removed_reads_no_private_tournament(self, api):
        ada = phone(api.registered(private=True), "ada")
        assert ada.get(f"{T}/standings")["rows"]
        api.events(T, event("player_removed", player="ada", reason="A prank"))
        ada.get(f"{T}/standings", 403)

    @pytest.mark.parametrize(
        ("new", "status"),
        [
            ({"role": "player"}, 422),
            ({"role": "judge", "player": "ada"}, 422),
            ({"role": "player", "player": "zed"}, 409),
        ],
    )
    def test_has_a_token_only_if_it_names_them(self, api, new, status):
        api.registered().post(f"{T}/tokens", {"name": "Ada", **new}, status)
        assert live_tokens(api) == []


def test_a_sealed_deployment_stays_secret_while_its_round_is_cancelled(api):
    bo = api.paired().using(token(api, "player", player="bo"))
    api.events(M, deployment("ada", ADA))
    api.events(T, event("round_cancelled", round=1, reason="A latecomer"))
    assert [bo.send("GET", f"{M}/{part}").status_code for part in ("receipt", "replay")] == [403, 403]
