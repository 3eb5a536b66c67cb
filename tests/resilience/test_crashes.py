import json
import os
import signal
import socket
import subprocess
from random import Random

import pytest

from tests.support.client import ADMIN_TOKEN, M, hit
from tests.support.processes import Server
from tests.support.receivers import Receiver
from tests.support.soak import Soak


def test_sigkill_under_load_loses_nothing_acknowledged(database_url, tmp_path):
    with Receiver() as receiver:
        soak, dice = Soak(database_url, tmp_path, receiver), Random(3)
        for kills in range(1, 100):
            soak.kill_once(dice)
            if kills >= 3 and soak.deliveries():  # however slow the machine, the clubs have got as far as a round
                break
        soak.check()
    assert any(soak.deliveries().values())


def test_sigterm_finishes_what_is_in_flight(api, sqlite_url, tmp_path):
    api.deployed()
    body = json.dumps({"events": [hit(15)]}).encode()
    head = (
        f"POST /api/v1{M}/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {ADMIN_TOKEN}\r\n"
        f"Expect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with Server(sqlite_url, tmp_path) as server, socket.create_connection(("127.0.0.1", server.port), 30) as client:
        with api.service.database.writing():  # so that it cannot finish before the signal
            client.sendall(head.encode())
            assert b"100 Continue" in client.recv(1024)
            client.sendall(body)
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(subprocess.TimeoutExpired):
                server.process.wait(1)
        with client.makefile("rb") as answer:
            assert b" 201 " in answer.read()
        assert server.process.wait(30) == 0
    assert api.get(M)["scores"]["ada"]["objective_points"] == 1


def test_ctrl_c_stops_it_cleanly(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path) as server:
        assert server.send("GET", "/").status == 200
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0
    assert "SIGKILL" not in server.log.read_text()
