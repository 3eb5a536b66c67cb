"""gunicorn starts, watches and stops the worker processes, each of which serves on the one listening socket."""

import ctypes
import gc
import os
import platform
import resource
import signal
import sys
from contextlib import AbstractContextManager
from itertools import count

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.workers.base import Worker

from service.server.listening import authority
from service.server.loop import GRACE_SECONDS, Background, HttpServer

CONNECTIONS = 2000
OTHER_FILES = 200  # the database's, and what the application opens
_M_ARENA_MAX = -8  # from glibc's malloc.h
_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGQUIT}


def run_workers(app: Flask, host: str, port: int, workers: int, background: Background) -> None:
    options = {
        "bind": authority(host, port),
        "workers": workers,
        "worker_class": HttpWorker,
        "pre_fork": _give_a_place,
        "graceful_timeout": GRACE_SECONDS + 2,
        "loglevel": "warning",
        "control_socket_disable": True,  # its path is the same for every server of one user
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

        def background(self) -> AbstractContextManager[object]:
            return background()

    _keep_to_one_heap()
    gc.freeze()  # or the collector would touch every inherited page, and each worker would get copies of them
    GentleArbiter(Application()).run()


def _keep_to_one_heap() -> None:
    """glibc would give each thread a heap, which keeps the most that it ever held. Only one thread runs at a time."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _give_a_place(arbiter: Arbiter, worker: "HttpWorker") -> None:
    """One that replaces another takes its place."""
    taken = {other.place for other in arbiter.WORKERS.values()}
    worker.place = next(place for place in count() if place not in taken)


class HttpWorker(Worker):  # type: ignore[misc]
    place: int  # among the workers, from 0

    def run(self) -> None:
        self._keep_to_own_processors()
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the workers too, but the arbiter stops them
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        server = HttpServer(self.wsgi, self.sockets[0].sock, _room_for_connections())
        with self.app.background():
            server.serve_until(lambda: not self.alive or os.getppid() != self.ppid, heartbeat=self.notify)

    def _keep_to_own_processors(self) -> None:
        """Its threads run one at a time, and hand over at every query. That costs much less on one processor."""
        if sys.platform == "linux" and (own := sorted(os.sched_getaffinity(0))[self.place :: self.cfg.workers]):
            os.sched_setaffinity(0, own)


class GentleArbiter(Arbiter):  # type: ignore[misc]
    handle_int = Arbiter.handle_term  # Ctrl+C lets the requests in hand finish; a second one does not

    def spawn_worker(self) -> object:
        # A worker would lose a signal that came before its own handlers, and hold up the stop for half a minute.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def _room_for_connections() -> int:
    """A connection may hold a file as well as its socket. Many systems allow only 1,024 of them until asked."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * CONNECTIONS + OTHER_FILES
    files = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
    if 0 <= allowed < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
    return max(files - OTHER_FILES, OTHER_FILES) // 2
