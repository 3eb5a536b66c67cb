"""Serving the application: gunicorn, or waitress on Windows, where gunicorn does not run."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address
from pathlib import Path
from shutil import rmtree
from tempfile import gettempdir, mkdtemp

import ifaddr
from flask import Flask

from service.api.addresses import is_loopback
from service.api.throttles import COSTLY_IN_LINE, POLLS_IN_LINE

THREADS = COSTLY_IN_LINE + POLLS_IN_LINE + 4  # so that four are free for writes when both lines are full
# A writer gives up the GIL at every statement, and a printout would keep it for 5 ms each time.
SWITCH_SECONDS = 0.0005
METRICS_PREFIX = "warledger-metrics-"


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


@contextmanager
def metrics_shared_between_workers() -> Iterator[None]:
    """The application must be made inside this block."""
    if sys.platform == "win32":  # one process
        yield
    else:
        import fcntl

        # In memory where possible: the workers map these files, and a full disk would kill them.
        root, parent = Path("/dev/shm" if os.access("/dev/shm", os.W_OK) else gettempdir()), os.getpid()
        for folder in root.glob(f"{METRICS_PREFIX}*"):  # a server that was killed leaves its folder, and no lock on it
            with suppress(OSError), (folder / "in-use").open() as marker:
                fcntl.flock(marker, fcntl.LOCK_EX | fcntl.LOCK_NB)
                rmtree(folder)
        folder = Path(mkdtemp(prefix=METRICS_PREFIX, dir=root))
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
        with (folder / "starting").open("w") as marker:
            fcntl.flock(marker, fcntl.LOCK_EX)
            (folder / "starting").rename(folder / "in-use")  # only now, or another server might take it for abandoned
            try:
                yield
            finally:
                if os.getpid() == parent:  # a forked worker leaves through here too
                    rmtree(folder, ignore_errors=True)


def serve(app: Flask, host: str, port: int, workers: int) -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    (serve_with_waitress if sys.platform == "win32" else serve_with_gunicorn)(app, host, port, workers)


def serve_with_waitress(app: Flask, host: str, port: int, _workers: int) -> None:
    """One process. The application, not waitress, decides which proxy headers to trust."""
    import waitress

    waitress.serve(app, listen=authority(host, port), threads=THREADS, clear_untrusted_proxy_headers=False)


def serve_with_gunicorn(app: Flask, host: str, port: int, workers: int) -> None:
    from gunicorn.app.base import BaseApplication
    from gunicorn.arbiter import Arbiter

    stop_signals = {signal.SIGINT, signal.SIGTERM, signal.SIGQUIT}

    def hear_stop_signals(_worker: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the workers too, but the arbiter stops them
        signal.pthread_sigmask(signal.SIG_UNBLOCK, stop_signals)

    options = {
        "bind": authority(host, port),
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "forwarded_allow_ips": "",  # it trusts loopback by default; WARLEDGER_TRUSTED_PROXIES decides instead
        "post_worker_init": hear_stop_signals,
        "loglevel": "warning",
        "control_socket_disable": True,  # its path is the same for every server of one user
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    class GentleArbiter(Arbiter):  # type: ignore[misc]
        handle_int = Arbiter.handle_term  # Ctrl+C lets the requests in hand finish; a second one does not

        def spawn_worker(self) -> object:
            # A worker would lose a signal that came before its own handlers, and hold up the stop for half a minute.
            signal.pthread_sigmask(signal.SIG_BLOCK, stop_signals)
            try:
                return super().spawn_worker()
            finally:
                signal.pthread_sigmask(signal.SIG_UNBLOCK, stop_signals)

    gc.freeze()  # or the collector would touch every inherited page, and each worker would get copies of them
    GentleArbiter(Server()).run()
