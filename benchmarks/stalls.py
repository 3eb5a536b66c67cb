"""Appends beside a thousand connections that have stalled, against appends alone."""

import resource
import socket
import time
from contextlib import ExitStack

from benchmarks.appends import against_alone, ours
from benchmarks.comparing import interleaved
from benchmarks.fields import Field
from benchmarks.traffic import request

STALLED = 1000
OPENINGS = (
    b"",
    b"GET / HTTP/1.1\r\nHost: hall\r\nUser-Ag",
    request("POST", "/api/v1/forces/check", b"x" * 100)[:-100],
    request("GET", "/docs/assets/swagger-ui-bundle.js"),  # and never read
)


def measure():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * STALLED), most))
    with ours(Field(64), "SQLite") as (server, appends):

        def beside_the_stalled():
            with ExitStack() as phones:
                for number in range(STALLED):
                    phone = phones.enter_context(socket.socket())
                    phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                    phone.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
                    phone.connect(("127.0.0.1", server.port))
                    phone.sendall(OPENINGS[number % len(OPENINGS)])
                time.sleep(1)
                run = appends()
            time.sleep(1)
            return run

        runs = interleaved({"alone": appends, f"beside {STALLED:,} stalled connections": beside_the_stalled})
    yield from against_alone(runs)
