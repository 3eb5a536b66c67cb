"""Clients that stall, on both servers. Each test would hang, and so fail, if one of them held a thread."""

import json
import re
import signal
import socket
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPResponse

import pytest

from service.events.sqlite import Sqlite
from service.http.bodies import MAX_BODY_BYTES
from service.server import WINDOWS_CONNECTIONS
from tests.support.client import ADMIN_TOKEN
from tests.support.forking import ForkedServer
from tests.support.processes import Server
from tests.support.receivers import until

HALF_A_HEAD = b"GET / HTTP/1.1\r\nHost: hall\r\nUser-Ag"
LARGE_FILE = b"GET /docs/assets/swagger-ui-bundle.js HTTP/1.1\r\nHost: hall\r\n\r\n"
AS_ON_WINDOWS = "server.serve = server.serve_with_waitress"
IMPATIENT = "server.connection.PATIENCE_SECONDS = 1"


def head(path="/api/v1/tournaments", length=15, more=""):
    lines = f"POST {path} HTTP/1.1\r\nHost: hall\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\nContent-Length: {length}"
    return f"{lines}\r\n{more}\r\n".encode()


def after(change):
    return f"from service import main, server; {change}; main.main()"


def serving(folder, change):
    return ForkedServer(f"sqlite:///{folder}/warledger.db", folder, "--workers", "1", script=after(change))


@pytest.fixture(scope="module", params=["pass", AS_ON_WINDOWS], ids=["gunicorn", "windows"])
def server(request, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), request.param) as running:
        yield running


@pytest.fixture
def phone():
    def connect(server, opening=b""):
        client = stack.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
        client.settimeout(25)
        client.connect(("127.0.0.1", server.port))
        client.sendall(opening)
        return client

    with ExitStack() as stack:
        yield connect


def answer_to(client):
    with closing(HTTPResponse(client)) as response:
        response.begin()
        return response.status, response.headers.get_content_type(), response.read()


def problem_of(client):
    status, media_type, body = answer_to(client)
    assert media_type == "application/problem+json"
    return status, json.loads(body)["code"]


def can_write(server):
    return server.send("POST", "/api/v1/tournaments", {"name": "Open"}).status == 201


@pytest.mark.parametrize("opening", [b"", HALF_A_HEAD, head(), LARGE_FILE], ids=["silent", "half", "no body", "unread"])
def test_they_hold_nobody_up(server, phone, opening):
    for _ in range(100):
        phone(server, opening)
    assert can_write(server)


def test_four_hundred_phones_keep_their_connections_and_a_full_house_still_admits(server, phone):
    phones = [phone(server, HALF_A_HEAD) for _ in range(400)]
    for client in phones:
        client.sendall(b"ent: phone\r\n\r\n")
        assert answer_to(client)[0] == 200
    for _ in range(WINDOWS_CONNECTIONS - 380):
        phone(server)
    assert can_write(server)


def test_asking_again_and_again_without_reading_ends_the_connection(server, phone):
    client, received = phone(server, LARGE_FILE.replace(b"Host:", b"X-Request-ID: again\r\nHost:") * 500), bytearray()
    until(lambda: server.log.read_text().count('"again"') >= 2)  # one that keeps up with its answers is served on
    with suppress(ConnectionResetError):  # closing with requests unread resets the connection
        while chunk := client.recv(1 << 20):
            received += chunk
    assert received.count(b"HTTP/1.1 200 OK") <= 5


def test_a_request_that_arrives_while_the_one_before_is_in_hand_is_answered_next(server, phone):
    client = phone(server)
    with closing(Sqlite(server.log.with_name("warledger.db"))) as database, database.writing():
        client.sendall(head() + b'{"name":"Open"}')  # which waits for this lock
        assert server.send("GET", "/healthz").status == 200  # by when the loop has read it
        client.sendall(b"GET /healthz HTTP/1.1\r\nHost: hall\r\nConnection: close\r\n\r\n")
        assert server.send("GET", "/healthz").status == 200
    answers = b"".join(iter(lambda: client.recv(1 << 20), b""))
    assert re.findall(rb"HTTP/1.1 (\d+)", answers) == [b"201", b"200"]


def test_a_connection_outlives_an_answer_that_has_no_body(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", "/static/site.js")
        first = connection.getresponse()
        first.read()
        connection.request("GET", "/static/site.js", headers={"If-None-Match": first.headers["ETag"]})
        second = connection.getresponse()
        assert (second.status, second.will_close) == (304, False)


@pytest.mark.parametrize(
    ("request_", "refusal"),
    [
        (f"GET / HTTP/1.1\r\nAuthorization Bearer {ADMIN_TOKEN}\r\n\r\n".encode(), (400, "bad_request")),
        (f"GET / HTTP/1.1\r\nAuthorization: Bearer\n{ADMIN_TOKEN}\r\n\r\n".encode(), (400, "bad_request")),
        (b"GET http://[ HTTP/1.1\r\n\r\n", (400, "bad_request")),
        (head(length="9" * 5000), (400, "bad_request")),
        (b"GET /" + b"a" * 9000 + b" HTTP/1.1\r\n\r\n", (414, "uri_too_long")),
        (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 9000 + b"\r\n\r\n", (431, "headers_too_large")),
        (b"GET / HTTP/1.1\r\n" + b"Name: value\r\n" * 20_000, (431, "headers_too_large")),
        (head(more="Transfer-Encoding: gzip\r\n"), (501, "not_implemented")),
        (head(length=MAX_BODY_BYTES + 1), (413, "too_large")),
        (head(length=10**12, more="Expect: 100-continue\r\n"), (413, "too_large")),
        (head("/api/v1/tournaments/import", length=10**12), (413, "too_large")),
        (head(length=5 * MAX_BODY_BYTES) + b" " * 5 * MAX_BODY_BYTES, (413, "too_large")),
        (head("/api/v1/tournaments/import", 3 * 2**20) + b"x" * 3 * 2**20, (422, "damaged_log")),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_a_refusal_is_a_problem_that_quotes_nothing(server, phone, request_, refusal):
    assert problem_of(phone(server, request_)) == refusal
    assert ADMIN_TOKEN not in server.log.read_text()


def test_a_client_that_stands_still_is_let_go_and_told_why(phone, tmp_path):
    with serving(tmp_path, IMPATIENT) as server:
        unread, silent, half, bodiless = (phone(server, opening) for opening in (LARGE_FILE, b"", HALF_A_HEAD, head()))
        assert silent.recv(1) == b""
        assert problem_of(half) == problem_of(bodiless) == (408, "request_timeout")
        assert phone(server).recv(1) == b""  # by when the first has been let go too
        assert len(b"".join(iter(lambda: unread.recv(1 << 20), b""))) < 1_000_000


def test_the_most_stalled_are_let_go_when_too_much_is_buffered(phone, tmp_path):
    with serving(tmp_path, "server.loop.BUFFERED_BYTES = 5000") as server:
        first, second = (phone(server, head(length=20_000) + b" " * 10_000) for _ in range(2))
        assert first.recv(1) == b""
        second.sendall(b'{"name": "Open"}'.ljust(10_000))
        assert answer_to(second)[0] == 201


@pytest.mark.parametrize("change", ["pass", AS_ON_WINDOWS], ids=["gunicorn", "windows"])
def test_a_stop_waits_for_a_request_that_is_arriving_and_not_for_one_that_has_stalled(
    phone, sqlite_url, tmp_path, change
):
    with Server(sqlite_url, tmp_path, "--workers", "1", command=(sys.executable, "-c", after(change))) as server:
        idle, stalled, arriving = (phone(server, opening) for opening in (b"", HALF_A_HEAD, head()))
        assert can_write(server)
        server.process.send_signal(signal.SIGINT)
        assert idle.recv(1) == b""
        arriving.sendall(b'{"name":"Open"}')
        assert answer_to(arriving)[0] == 201
        assert problem_of(stalled) == (408, "request_timeout")
        assert server.process.wait(20) == 0
