"""Serving the application: gunicorn, or waitress on Windows, where gunicorn does not run."""

import socket
import sys

from flask import Flask

THREADS = 4


def check_address(host: str, port: int) -> None:
    """Raises `OSError` now, rather than after the start-up work and gunicorn's five retries."""
    socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def serve(app: Flask, host: str, port: int, workers: int) -> None:
    (serve_with_waitress if sys.platform == "win32" else serve_with_gunicorn)(app, host, port, workers)


def serve_with_waitress(app: Flask, host: str, port: int, workers: int) -> None:
    import waitress

    waitress.serve(app, listen=authority(host, port), threads=workers * THREADS)


def serve_with_gunicorn(app: Flask, host: str, port: int, workers: int) -> None:
    from gunicorn.app.base import BaseApplication

    options = {
        "bind": authority(host, port),
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "loglevel": "warning",
        "control_socket_disable": True,  # its path is the same for every server of one user
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Server().run()
