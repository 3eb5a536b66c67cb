"""A real server that is quick to start again, and to look for webhooks to send."""

import multiprocessing
import os
import socket
import time
from contextlib import suppress
from unittest.mock import patch

from tests.support.processes import Server

# Most of a start is Python's imports. Here one idle process makes them, and each `warledger serve` is forked from it.
# That process opens no database, so each server still finds only what the last one left on disk.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["service.main", "service.server.workers", "alembic.command", "psycopg", __name__])


def _serve(arguments, environment, log):
    from service.main import main

    os.setsid()
    os.environ.update(environment)
    with log.open("wb") as output:
        for descriptor in (1, 2):
            os.dup2(output.fileno(), descriptor)
    with patch("service.webhooks.sender.TICK_SECONDS", 0.05):  # or it would often die before its first webhook
        main(arguments)


class _Process(_FORKS.Process):
    """With the two methods of `Popen` that a `Server` uses."""

    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()


class ForkedServer(Server):
    def start(self):
        self.log.touch()
        self.process = _Process(target=_serve, args=(self._command[1:], self._environment, self.log))
        self.process.start()
        return self

    def kill(self):
        """Waits for the workers too, since the next server needs their port."""
        super().kill()
        deadline = time.monotonic() + 60
        while self._is_listening():
            assert time.monotonic() < deadline, "A worker has outlived SIGKILL"
            time.sleep(0.005)

    def _is_listening(self):
        with suppress(OSError), socket.create_server(("127.0.0.1", self.port)):
            return False
        return True
