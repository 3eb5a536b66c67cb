import re
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from service.games.odyssey.demo.tournament import OPEN
from service.http.bodies import MAX_BODY_BYTES
from tests.support.client import ADMIN_TOKEN, Client
from tests.support.forking import ForkedServer
from tests.support.processes import Server


@pytest.mark.long
def test_a_first_start_plays_the_demo_and_shows_the_admin_token_once(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path, "--demo", admin_token="") as server:
        banner = server.log.read_text()
        token = re.search(r"Admin token: +(\S+)", banner)[1]
        assert server.send("GET", re.search(r"/api\S+pdf", banner)[0], token=None)[1].startswith(b"%PDF")
    with Server(sqlite_url, tmp_path, "--demo", admin_token="") as server:
        assert token not in server.log.read_text()
        assert server.send("POST", "/api/v1/tournaments", {"name": "Open"}, token)[0] == 201
    assert not any(token.encode() in file.read_bytes() for file in tmp_path.glob("warledger.db*"))


def test_a_port_in_use_is_explained(warledger):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in warledger("serve", "--port", taken.getsockname()[1], exit_code=1).stderr


def test_the_demo_is_the_same_every_time(open_worker, tmp_path):
    clients = [Client(open_worker(f"sqlite:///{tmp_path}/{name}.db")) for name in "ab"]
    assert all(OPEN.add_to(client.service) for client in clients)
    one, other = (client.get("/tournaments/demo/standings")["rows"] for client in clients)
    assert one == other


def test_a_chunked_body_is_read_whole_or_refused(sqlite_url, tmp_path):
    def status(padding):
        connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
        with closing(connection):
            chunks = iter([b'{"name": "Open"}', b" " * padding])
            connection.request("POST", "/api/v1/tournaments", chunks, {"Authorization": f"Bearer {ADMIN_TOKEN}"})
            return connection.getresponse().status

    with ForkedServer(sqlite_url, tmp_path) as server:
        assert (status(1000), status(MAX_BODY_BYTES)) == (201, 413)
