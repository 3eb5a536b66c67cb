"""Serving the application. waitress speaks HTTP everywhere; gunicorn runs the workers, except on Windows."""

import signal
import sys
from contextlib import nullcontext
from threading import Event

from flask import Flask

from service.server.listening import listen
from service.server.loop import Background, HttpServer

# A writer gives up the GIL at every statement, and a printout would keep it for 5 ms each time.
SWITCH_SECONDS = 0.0005
WINDOWS_CONNECTIONS = 500  # Python's select() takes 512 sockets there


def serve(app: Flask, host: str, port: int, workers: int, background: Background = nullcontext) -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    (serve_with_waitress if sys.platform == "win32" else serve_with_gunicorn)(app, host, port, workers, background)


def serve_with_gunicorn(app: Flask, host: str, port: int, workers: int, background: Background) -> None:
    from service.server.workers import run_workers

    run_workers(app, host, port, workers, background)


def serve_with_waitress(app: Flask, host: str, port: int, _workers: int, background: Background) -> None:
    """In this one process. Ctrl+C lets the requests in hand finish; a second one does not."""
    stopping = Event()

    def stop(number: int, _frame: object) -> None:
        stopping.set()
        signal.signal(number, signal.SIG_DFL)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    with background():
        HttpServer(app, listen(host, port), WINDOWS_CONNECTIONS).serve_until(stopping.is_set)
