"""Signing in, forged forms and who may open which page. No browser is needed for these."""

import json
import re
from io import BytesIO
from random import Random
from urllib.parse import urlencode

import pytest

from service.commands import tokens
from service.games.odyssey.rules.scenarios.index import BUILT_IN
from service.games.odyssey.web.board import controls
from service.games.odyssey.web.match_forms import MATCH_FORMS
from service.games.odyssey.web.tournament_forms import TOURNAMENT_FORMS
from service.web.guard import csrf_token
from tests.support.browsing import token
from tests.support.client import ADMIN_TOKEN, Client, M, T, hit, pdf_text, slip
from tests.support.day import given

ROLES = ["anyone", "scorer", "judge", "organiser", "admin"]
PAGES = {
    "anyone": """
        GET /, GET /sign-in, POST /sign-in, POST /sign-out, GET T, GET T/standings, GET T/players/<player>,
        GET T/bracket, GET T/projector, GET T/overlay/<number>, GET T/rules, GET T/check, POST T/check, GET M,
        GET T/players, GET T/rounds, GET T/rounds/<number>, GET T/players/<player>/list,
        GET T/firepower, GET /receipt, POST /receipt""",
    "scorer": """
        GET T/slips, POST T/slips, GET M/score, GET M/score/ready, POST M/score, GET M/enter/<name>,
        POST M/enter/<name>""",
    "judge": """
        GET T/console, GET T/console/rules, GET T/console/publish,
        GET T/console/log, GET T/console/players, GET T/console/players/<player>, GET M/audit,
        GET M/audit/before/<seq>, GET T/console/do/<name>, POST T/console/do/<name>, GET M/do/<name>,
        POST T/console/players/<player>/check-in,
        POST M/do/<name>, GET T/console/record, POST T/console/record""",
    "organiser": """
        GET T/console/pair, POST T/console/pair, GET T/console/tokens, POST T/console/tokens, POST T/console/players,
        POST T/console/players/<player>, POST T/console/rounds/<number>/slips.pdf,
        GET T/console/players/sign-up/code, POST T/console/players/sign-up/code,
        GET T/console/players/sign-up/poster.pdf,
        GET T/console/players/<player>/card, POST T/console/players/<player>/card""",
    "admin": """
        GET /new, POST /new, GET /restore, POST /restore, GET /catalogue, POST /catalogue, GET T/console/delete,
        POST T/console/delete, GET T/console/forget,
        GET T/console/players/<player>/forget, POST T/console/players/<player>/forget,
        GET T/console/webhooks, POST T/console/webhooks""",
    "invitation": "GET T/sign-up, POST T/sign-up",
    "player": """
        GET T/me, GET T/me/link, GET T/me/list, POST T/me/list, POST T/me/check-in, GET T/me/matches/<match>,
        GET T/me/matches/<match>/report, POST T/me/matches/<match>/report, GET T/me/matches/<match>/concede,
        POST T/me/matches/<match>/concede, GET T/me/matches/<match>/contest, POST T/me/matches/<match>/contest,
        GET T/me/drop, POST T/me/drop, POST T/me/link, GET T/me/enter/<name>, POST T/me/enter/<name>""",
}
LEAST_ROLE = {page.strip(): role for role, pages in PAGES.items() for page in pages.split(",")}
PARTS = {
    "M": "T/matches/r1-t1",
    "T": "/t/open",
    "<player>": "ada",
    "<match>": "r1-t1",
    "<seq>": "9",
    "<name>": "event_voided",
    "<number>": "1",
}


class Browser:
    def __init__(self, api, secret=ADMIN_TOKEN):
        self.client, self.csrf = api.app.test_client(), csrf_token(secret or "")
        if secret:
            self.client.set_cookie("warledger", secret)

    def open(self, page, form=(), **headers):
        method, path = page.split(" ", 1)
        for short, full in PARTS.items():
            path = re.sub(f"^{short}|(?<=/)(?=<){short}", full, path)
        data = {"csrf": self.csrf, **dict(form)} if method == "POST" else None
        headers = {"Accept": "text/html", **headers}
        return self.client.open(path, method=method, data=data, headers=headers, follow_redirects=method == "GET")


def hidden(response):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', response.text))


def test_every_page_is_in_the_table(api):
    served = set()
    for rule in api.app.url_map.iter_rules():
        path = re.sub(r"<[^>]*:", "<", rule.rule).replace("/t/<tournament>", "T").replace("T/matches/<match>", "M")
        if not rule.rule.startswith(("/api/", "/static/")) and not rule.endpoint.startswith("site."):
            served |= {f"{method} {path}" for method in rule.methods - {"HEAD", "OPTIONS"}}
    assert served == LEAST_ROLE.keys()


def opens(role, page):
    least = LEAST_ROLE[page]
    if role in ROLES and least in ROLES:
        return ROLES.index(role) >= ROLES.index(least)
    return least in ("anyone", role) or (role == "player" and page.split()[1].startswith(("M/score", "M/enter")))


@pytest.mark.parametrize("role", [*ROLES, "reader", "player", "invitation"])
def test_each_role_opens_its_pages_and_no_others(api, role):
    own = {"player": "ada"} if role == "player" else {}
    api.deployed()
    secret = {"anyone": "", "admin": ADMIN_TOKEN}[role] if role in ("anyone", "admin") else token(api, role, **own)
    for page in LEAST_ROLE:
        form = {"text": "Eve"} if page.endswith("<player>") else {}
        status = Browser(api, secret).open(page, form).status_code
        assert status < 500, page
        assert (status in (401, 403)) != opens(role, page), page


def test_a_player_opens_no_other_table_and_no_form_without_its_csrf_token(api):
    cy, head = Browser(api, token(api.deployed(), "player", player="cy")), api.head()
    for page in (page for page in LEAST_ROLE if opens("player", page) and LEAST_ROLE[page] != "anyone"):
        if " M/" in page or "<match>" in page:
            assert cy.open(page, {"reason": "Mine now"}).status_code == 403, page
        elif page.startswith("POST"):
            assert cy.open(page, {"csrf": "forged"}).status_code == 403, page
    assert api.head() == head


def test_a_private_tournament_has_no_public_page(api):
    nobody = Browser(api.deployed(private=True), None)
    assert {nobody.open(page).status_code for page in LEAST_ROLE if page.split()[1][0] in "TM"} == {401}
    assert "Test Open" not in nobody.open("GET /").text


def test_a_tables_token_opens_no_other_table(api):
    scorer = Browser(api, token(api.deployed(), "scorer", match="r1-t2"))
    typed = hidden(scorer.open("GET T/slips")) | {
        "table": 1,
        "1/objective_points": 4,
        "1/mov": 99,
        "2/objective_points": 0,
        "2/mov": 9,
    }
    assert [scorer.open(page, typed).status_code for page in ("GET M/score", "POST M/score", "POST T/slips")] == [
        403
    ] * 3


def test_no_form_is_taken_without_its_csrf_token_or_from_another_site(api):
    admin, head = Browser(api.deployed()), api.head()
    for page in (page for page, least in LEAST_ROLE.items() if page.startswith("POST")):
        assert admin.open(page, Origin="http://elsewhere.example").status_code == 403, page
        assert admin.open(page, **{"Sec-Fetch-Site": "same-site"}).status_code == 403, page
        assert LEAST_ROLE[page] == "anyone" or admin.open(page, {"csrf": "forged"}).status_code == 403, page
    assert api.head() == head


def test_the_api_takes_the_cookie_for_reading_only(api):
    admin = Browser(api.deployed()).client
    assert admin.get(f"/api/v1{T}/export").status_code == 200
    assert admin.post(f"/api/v1{M}/events", json={"events": [hit()]}).status_code == 401


def test_signing_in_sets_a_guarded_cookie_and_goes_only_to_this_site(api):
    for wanted, location in (
        ("/t/open/console", "/t/open/console"),
        ("//elsewhere.example", "/"),
        ("/\\elsewhere.example", "/"),
    ):
        response = Browser(api, None).open("POST /sign-in", {"token": ADMIN_TOKEN, "next": wanted})
        assert response.location == location
    assert {"HttpOnly", "SameSite=Lax"} <= set(response.headers["Set-Cookie"].split("; "))
    assert "wl_wrong" not in Browser(api, None).open("POST /sign-in", {"token": "wl_wrong"}).text


def test_the_printed_link_works_once_and_is_no_token(api):
    api.service.admin_token = None
    stale, code = tokens.new_sign_in_code(api.service), tokens.new_sign_in_code(api.service)
    api.using(code).get("/tournaments", 401)
    browser = Browser(api, None)
    assert [browser.open("POST /sign-in", {"token": typed}).status_code for typed in (stale, code, code)] == [
        422,
        303,
        422,
    ]
    assert browser.open("GET /new").status_code == 200
    tokens.new_admin_token(api.service)
    assert browser.open("GET /new").status_code == 401


def test_scanning_a_tables_code_does_not_sign_the_organiser_out(api):
    laptop = Browser(api.paired())
    laptop.open("POST /sign-in", {"token": token(api, "scorer", match="r1-t1")})
    assert laptop.open("GET T/console").status_code == 200


def test_pages_carry_a_strict_policy_and_answer_a_poll_with_304(api):
    nobody = Browser(api.deployed(), None)
    response = nobody.open("GET T")
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert response.headers["Referrer-Policy"] == "same-origin"
    poll = {"If-None-Match": response.headers["ETag"]}
    assert nobody.open("GET T", **poll).status_code == 304
    api.post(f"{T}/players", {"name": "Eve"})
    assert nobody.open("GET T", **poll).status_code == 200


def test_slips_carry_table_tokens_only_when_asked(api):
    assert "Scan to score" not in pdf_text(api.paired().fetch(f"{T}/rounds/1/slips.pdf"))
    assert "Scan to score: Round 1, table 2" in pdf_text(Browser(api).open("POST T/console/rounds/1/slips.pdf"))
    assert sorted((held["role"], held["match"]) for held in api.get(f"{T}/tokens")["tokens"]) == [
        ("scorer", "r1-t1"),
        ("scorer", "r1-t2"),
    ]


def test_the_projectors_code_leads_to_an_address_that_phones_can_reach(api, monkeypatch):
    monkeypatch.setattr("service.web.polls.SNAPSHOT_SECONDS", 0)
    nobody = Browser(api.paired(), None)
    assert "Phones cannot reach" in nobody.open("GET T/projector").text
    api.app.config["NETWORK_URLS"] = lambda: ["http://laptop.example:8350"]
    assert "A QR code for http://laptop.example:8350/t/open" in nobody.open("GET T/projector").text


def test_confirming_twice_replaces_a_slip_once(api):
    api.paired().events(M, slip("ada", "bo"))
    figures = "".join(f"&scores/{player}/objective_points=2&scores/{player}/mov=60" for player in ("ada", "bo"))
    admin, page = Browser(api), f"M/do/slip_submitted?preview=1&winner=bo{figures}"
    form = hidden(admin.open(f"GET {page}")) | {"reason": "Misread"}
    assert [admin.open(f"POST {page}", form).status_code for _ in range(2)] == [303, 200]
    assert (api.get(M)["winner"], api.get(M)["version"]) == ("bo", 3)


def test_a_confirmation_is_asked_again_if_its_effect_has_changed(api):
    admin, page = Browser(api.paired()), "T/console/do/round_cancelled?round=1"
    form = hidden(admin.open(f"GET {page}")) | {"reason": "Wrong scenario"}
    api.events(M, slip("ada", "bo"))
    again = admin.open(f"POST {page}", form)
    assert ("the effect has changed" in again.text, api.get(T)["round"]) == (True, 1)
    admin.open(f"POST {page}", form | hidden(again))
    assert api.get(T)["round"] == 0


def test_a_log_is_restored_by_upload(api, open_worker, tmp_path):
    export = api.deployed().fetch(f"{T}/export").data
    elsewhere = Client(open_worker(f"sqlite:///{tmp_path}/elsewhere.db"))
    assert (
        "is cut short" in Browser(elsewhere).open("POST /restore", {"file": (BytesIO(export[:-9]), "open.jsonl")}).text
    )
    Browser(elsewhere).open("POST /restore", {"file": (BytesIO(export), "open.jsonl")})
    assert elsewhere.get(M) == api.get(M)


@pytest.mark.parametrize("scenario", BUILT_IN.values(), ids=lambda scenario: scenario.id)
def test_the_board_has_a_button_for_each_of_a_scenarios_actions(scenario):
    table = given(scenario.id)
    match = table.day.state.match(table.id)
    offered = {json.loads(button.json)["type"] for control in controls(match) for button in control.buttons}
    assert offered == {action.kind for action in scenario.actions}


NAMES = [
    "player",
    "players",
    "match",
    "target",
    "round",
    "table",
    "before",
    "with",
    "winner",
    "scores/ada/mov",
    "scores/",
    "units",
]
NAMES += [
    "settings/ranking",
    "settings/starts_at",
    "offence",
    "1/mov",
    "1/objective_points",
    "swap",
    "step",
    "undo",
    "nonce",
    "revoke",
    "name",
    "faction",
]
TEXTS = [
    "",
    "ada",
    "bo",
    "1",
    "9",
    "-1",
    "1e999",
    "9" * 30,
    "r1-t1",
    "\0",
    "{",
    "[]",
    '{"type":"hill_measured"}',
    '{"type":[]}',
    "0001-01-01T00:00",
]


@pytest.mark.long
def test_no_form_input_breaks_a_page(api):
    admin = Browser(api.deployed())
    pages = [page for page in LEAST_ROLE if "<name>" not in page and "sign-out" not in page and "pdf" not in page]
    for where, acts in (("T/console", TOURNAMENT_FORMS), ("M", MATCH_FORMS)):
        pages += [f"GET {where}/do/{name}" for name in acts]

    dice = Random(6)
    for page in pages:
        for _ in range(12):
            form = {name: dice.choice(TEXTS) for name in dice.sample(NAMES, dice.randint(0, len(NAMES)))}
            assert admin.open(f"{page}?{urlencode(form | {'preview': 1})}", form).status_code < 500, (page, form)
