"""The installed command, and a real server, on loopback."""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tests.support.client import ADMIN_TOKEN

WARLEDGER = str(Path(sys.executable).with_name("warledger"))


def environment(database_url, admin_token=ADMIN_TOKEN):
    return {**os.environ, "WARLEDGER_DATABASE_URL": database_url, "WARLEDGER_ADMIN_TOKEN": admin_token}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: http.client.HTTPMessage

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    def __init__(self, database_url, folder, *options, admin_token=ADMIN_TOKEN, command=(WARLEDGER,), **settings):
        self.port, self.database_url = free_port(), database_url
        self.log = Path(folder) / f"server-{self.port}.log"
        self._command = [*command, "serve", "--port", str(self.port), *options]
        self._environment = environment(database_url, admin_token) | settings

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        return self.start().ready()

    def start(self):
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log, start_new_session=True
            )
        return self

    def ready(self):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and self.process.poll() is None:
            with suppress(OSError, http.client.HTTPException):
                if self.send("GET", "/healthz")[0] == 200:
                    return self
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        """As a crash would."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def pids(self):
        """The arbiter's and its workers'."""
        children = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text()
        return [self.process.pid, *map(int, children.split())]

    def send(self, method, path, body=None, token=ADMIN_TOKEN):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            connection.request(method, path, body and json.dumps(body), headers)
            response = connection.getresponse()
            return Answer(response.status, response.read(), response.headers)
        finally:
            connection.close()
