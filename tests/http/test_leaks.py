"""Revoked tokens, caches, cookies, and what a proxy or Windows adds."""

import mimetypes
from io import BytesIO

import pytest

from service.app import create_app
from service.commands import importing, maintenance, posting, tokens
from service.commands.posting import Batch
from service.commands.tokens import NewToken
from service.domain.players import PlayerRenamed
from service.domain.refusals import NotSignedIn
from service.events.entry import Submission
from service.settings import Settings
from tests.support.browsing import token
from tests.support.client import ADMIN_TOKEN, Client, M, T, slip
from tests.support.games import GAMES


def test_a_token_that_is_revoked_after_it_was_recognised_changes_nothing(any_api):
    service, issued = any_api.service, any_api.paired().post(f"{T}/tokens", {"role": "organiser", "name": "Jo"})
    caller = tokens.identify(service, issued["token"])
    any_api.send("DELETE", f"{T}/tokens/{issued['id']}", expect=204)
    for write in (
        lambda: posting.post(service, caller, "open", None, Batch([Submission(PlayerRenamed("ada", "Ida"))])),
        lambda: tokens.issue(service, caller, "open", NewToken("organiser", "Jo again")),
        lambda: tokens.issue_slip_codes(service, caller, "open", {"r1-t1": "Table 1"}),
        lambda: tokens.revoke(service, caller, "open", issued["id"]),
    ):
        with pytest.raises(NotSignedIn):
            write()


def test_nor_does_an_admin_token_that_has_been_replaced(api):
    service, export = api.service, api.registered().fetch(f"{T}/export").data
    service.admin_token = None
    caller = tokens.identify(service, tokens.new_admin_token(service))
    tokens.new_admin_token(service)
    with pytest.raises(NotSignedIn):
        maintenance.purge(service, caller, "open")
    with pytest.raises(NotSignedIn):
        importing.import_log(service, caller, BytesIO(export))


def test_a_slips_code_cannot_drop_a_player_and_each_print_has_its_own_name(api):
    api.paired()
    for _ in range(2):
        [code] = tokens.issue_slip_codes(api.service, tokens.ADMIN, "open", {"r1-t1": "Table 1"}).values()
    assert [each["name"] for each in api.get(f"{T}/tokens")["tokens"]] == ["Table 1", "Table 1 (print 2)"]
    assert api.using(code).events(M, slip("ada", "bo", drops=["bo"]), expect=403)["code"] == "drop_needs_desk"
    assert api.using(code).events(M, slip("ada", "bo"))["match"]["winner"] == "ada"


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize("path", [f"{T}/export", f"{T}/tokens", f"{M}/audit.pdf", f"{M}/replay", f"{T}/events"])
def test_what_a_cookie_opens_is_kept_by_no_cache(api, method, path):
    browser = api.deployed().app.test_client()
    browser.set_cookie("warledger", token(api, "organiser"))
    answer = browser.open(f"/api/v1{path}", method=method, headers={"Authorization": "Basic cHJveHk6cHJveHk="})
    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-store")


def test_a_proxys_password_is_no_token_and_a_token_sent_wrongly_is_explained(api):
    def status(header, path):
        return api.app.test_client().get(f"/api/v1{path}", headers={"Authorization": header}).status_code

    api.registered()
    assert [status("Basic cHJveHk6cHJveHk=", f"{T}/{path}") for path in ("standings.pdf", "export")] == [200, 401]
    assert status(ADMIN_TOKEN, T) == 401


@pytest.mark.parametrize(("url", "secure"), [("https://scores.example", True), ("http://scores.example", False)])
def test_the_cookie_is_secure_behind_https(api, url, secure):
    answer = Client(api.service, public_url=url).app.test_client().post("/sign-in", data={"token": ADMIN_TOKEN})
    assert ("; Secure" in answer.headers["Set-Cookie"]) == secure


def test_scripts_are_served_as_scripts_whatever_the_system_says(api):
    mimetypes.add_type("text/plain", ".js")
    with create_app(api.service, GAMES, Settings()).test_client().get("/static/site.js") as answer:
        assert answer.mimetype == "text/javascript"


@pytest.mark.parametrize("content_type", ["multipart/form-data", "application/x-www-form-urlencoded"])
def test_a_long_pasted_field_is_held_to_the_bodys_limit(api, content_type):
    def status(size):
        return api.app.test_client().post("/sign-in", data={"token": "x" * size}, content_type=content_type).status_code

    assert (status(600_000), status(2_200_000)) == (422, 413)
