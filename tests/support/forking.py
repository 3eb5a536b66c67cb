"""Real processes that start at once, because each is forked from one that has imported Warledger already."""

import multiprocessing
import os
import socket
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tests.support import compiling
from tests.support.processes import Server, environment

COMMAND = "from service.main import main; main()"

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["service.main", __name__, "tests.support.preloaded"])


class Fork(_FORKS.Process):
    """As `python -c SCRIPT ARGUMENTS`, in a session of its own. `poll` and `wait` are as `Popen`'s."""

    def __init__(self, script, arguments, variables, log):
        super().__init__(target=_run, args=(script, arguments, variables, log), daemon=True)
        log.write_bytes(b"")
        self.start()

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        assert self.exitcode is not None, "It is still running"
        return self.exitcode


def run_forked(database_url, *arguments, script=COMMAND):
    """The exit status of `warledger ARGUMENTS`, and all that it printed."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "command.log"
        status = Fork(script, list(map(str, arguments)), environment(database_url), log).wait(600)
        return status, log.read_text(encoding="utf-8")


class ForkedServer(Server):
    """For a test of what a server does. One of how it starts or stops needs `Server`, which runs the command itself."""

    def __init__(self, *arguments, script=COMMAND, **settings):
        super().__init__(*arguments, command=(), **settings)
        self._script = script

    def start(self):
        self.process = Fork(self._script, self._command, self._environment, self.log)
        return self

    def kill(self):
        """Waits for the workers too, since the next server may need their port."""
        super().kill()
        deadline = time.monotonic() + 60
        while self._is_listening():
            assert time.monotonic() < deadline, "A worker has outlived SIGKILL"
            time.sleep(0.005)

    def _is_listening(self):
        with suppress(OSError), socket.create_server(("127.0.0.1", self.port)):
            return False
        return True


def _run(script, arguments, variables, log):
    os.setsid()
    os.environ.clear()
    os.environ.update(variables)
    with log.open("ab") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    compiling.compile_less()
    sys.argv = ["warledger", *arguments]
    exec(script, {})
