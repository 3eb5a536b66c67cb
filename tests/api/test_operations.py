import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest
from prometheus_client.parser import text_string_to_metric_families

from service.settings import BadSetting, Settings
from tests.support.browsing import token
from tests.support.client import ADMIN_TOKEN, Client, M, T, hit
from tests.support.forking import ForkedServer

TOOL = "https://tool.example"


def test_each_request_is_a_line_of_json_with_its_id_and_no_token(api, sqlite_url, tmp_path):
    secret = token(api.deployed(), "scorer")
    with ForkedServer(sqlite_url, tmp_path) as server:
        answer = server.send("POST", f"/api/v1{M}/events", {"events": [hit(99)] * 2}, secret)
        for misplaced in (secret, ADMIN_TOKEN):
            server.send("DELETE", f"/api/v1{T}/tokens/{misplaced}")
            server.send("GET", f"/api/v1{T}?token={misplaced}")
        log = server.log.read_text()
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    [line] = [line for line in lines if line["request_id"] == answer.headers["X-Request-ID"]]
    assert (line["status"], line["code"], line["actor"]) == (
        409,
        "bunker_down",
        api.get(f"{T}/tokens")["tokens"][0]["id"],
    )
    assert (len(lines), secret in log, ADMIN_TOKEN in log) == (5, False, False)


def test_a_clients_request_id_is_kept_if_it_is_plain(api):
    ids = [
        api.app.test_client().get("/healthz", headers={"X-Request-ID": sent}).headers["X-Request-ID"]
        for sent in ("trace-7", "a b")
    ]
    assert ids[0] == "trace-7"
    assert " " not in ids[1]


def test_metrics_add_up_across_workers_even_one_that_has_died(api, sqlite_url, tmp_path):
    def counted():
        families = text_string_to_metric_families(server.send("GET", "/metrics").body.decode())
        wanted = {"method": "GET", "route": "/api/v1/tournaments/{tournament}", "status": "200"}
        return [sample.value for family in families for sample in family.samples if sample.labels == wanted]

    api.registered()
    with ForkedServer(sqlite_url, tmp_path, "--workers", "3") as server, ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: server.send("GET", f"/api/v1{T}"), range(90)))
        assert [counted() for _ in range(6)] == [[90]] * 6
        if sys.platform == "linux":
            worker = server.pids()[1]
            os.kill(worker, signal.SIGTERM)
            while worker in server.pids():
                time.sleep(0.05)
            assert counted() == [90]


def test_cors_is_off_unless_an_origin_is_named(api):
    def allowed(client, origin, path=f"/api/v1{M}/events"):
        asking = {
            "Origin": origin,
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization",
        }
        headers = client.app.test_client().options(path, headers=asking).headers
        assert "Access-Control-Allow-Credentials" not in headers
        return headers.get("Access-Control-Allow-Origin")

    opened = Client(api.service, cors_origins=(TOOL,))
    assert [
        allowed(api, TOOL),
        allowed(opened, TOOL),
        allowed(opened, f"{TOOL}.test"),
        allowed(opened, TOOL, "/new"),
    ] == [None, TOOL, None, None]


@pytest.mark.parametrize(("proxies", "trusted"), [("", False), ("1", True)])
def test_proxy_headers_count_only_when_asked_for(sqlite_url, tmp_path, proxies, trusted):
    forwarded = {
        "X-Forwarded-Proto": "https",
        "X-Forwarded-For": "203.0.113.9",
        "Content-Type": "application/x-www-form-urlencoded",
    }
    with (
        ForkedServer(sqlite_url, tmp_path, WARLEDGER_TRUSTED_PROXIES=proxies) as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as browser,
    ):
        browser.request("POST", "/sign-in", f"token={ADMIN_TOKEN}", forwarded)
        assert ("Secure" in browser.getresponse().headers["Set-Cookie"]) == trusted
        assert ("203.0.113.9" in server.log.read_text()) == trusted


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TRUSTED_PROXIES", "yes"),
        ("CORS_ORIGINS", "tool.example"),
        ("PUBLIC_URL", "https://a.example/b"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"WARLEDGER_{name}", value)
    with pytest.raises(BadSetting, match=name):
        Settings.from_environment()
