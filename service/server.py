"""Serving the application: gunicorn, or waitress on Windows, where gunicorn does not run."""

import socket
import sys
from ipaddress import IPv4Address

import ifaddr
from flask import Flask

from service.api.addresses import is_loopback

THREADS = 4


def check_address(host: str, port: int) -> None:
    """Raises `OSError` now, rather than after the start-up work and gunicorn's five retries."""
    socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def network_urls(host: str, port: int) -> list[str]:
    """Where other machines can reach a server that listens on `host`, likeliest first. The laptop may change networks
    while it runs, so this looks each time."""
    if host not in ("0.0.0.0", "::"):
        return [] if is_loopback(host) else [f"http://{authority(host, port)}"]
    own = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    reachable = [address for address in own if not (address.is_loopback or address.is_link_local)]
    # Wifi is usually 192.168 or 10; 172 is more often a container's or a virtual machine's.
    reachable.sort(key=lambda address: {192: 0, 10: 1, 172: 3}.get(address.packed[0], 2))
    return [f"http://{address}:{port}" for address in reachable]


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
