"""A real server that starts at once, because it is forked from a process that has imported Warledger already."""

import multiprocessing
import os

from service.main import main
from tests.support import templates
from tests.support.processes import Server

_FORKS = multiprocessing.get_context("forkserver")
# Besides this module, those that `serve` imports only when it needs them.
_FORKS.set_forkserver_preload([__name__, "alembic.command", "service.events.postgres", "service.server.workers"])


class ForkedServer(Server):
    """For a test of what a server does. One of how it starts or stops takes the installed command, as `Server` does."""

    def start(self):
        self.log.touch()
        self.process = _Fork(target=_serve, args=(self._command[1:], self._environment, self.log))
        self.process.start()
        return self


class _Fork(_FORKS.Process):
    """With the two methods of `Popen` that `Server` calls."""

    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()


def _serve(arguments, environment, log):
    os.setsid()
    os.environ.clear()
    os.environ.update(environment)
    with log.open("wb") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    templates.compile_once()
    main(arguments)
