"""HTTP clients on loopback. They share the cores with the server, so they do as little as they can."""

import asyncio
import re
import time
from contextlib import asynccontextmanager
from itertools import chain
from statistics import median, quantiles
from typing import NamedTuple

PATIENCE_SECONDS = 120
CLIENTS = 8
REQUESTS_A_CONNECTION = 60  # then another is made, which either worker may take
_LENGTH, _ETAG = (re.compile(rb"(?i)\r\n%s: ([^\r]+)" % name) for name in (b"content-length", b"etag"))


class Run(NamedTuple):
    rate: float
    median_ms: float
    p99_ms: float


def request(method, path, body=b"", **headers):
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", f"Content-Length: {len(body)}"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode() + body


@asynccontextmanager
async def connected(port):
    """Yields a function that sends a request, and returns the answer's head and body."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    async def exchange(message):
        writer.write(message)
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        return head, await reader.readexactly(int(length[1])) if length else b""

    try:
        yield exchange
    finally:
        writer.close()


def drive(port, scripts, status, clients=CLIENTS, pause=0, beside=()):
    """Each client takes the next script, and sends its requests in order. What runs `beside` stops when they do."""

    async def client(queue, waits):
        for part in chain.from_iterable(map(_by_connection, queue)):
            async with connected(port) as exchange:
                for message in part:
                    sent = time.perf_counter()
                    head, body = await exchange(message)
                    waits.append((time.perf_counter() - sent) * 1000)
                    if int(head[9:12]) != status:
                        raise RuntimeError(head + body)
                    if pause:
                        await asyncio.sleep(pause)

    async def run():
        queue, waits = iter(scripts), []
        async with asyncio.timeout(PATIENCE_SECONDS), asyncio.TaskGroup() as group:
            crowd, started = [group.create_task(other) for other in beside], time.perf_counter()
            await asyncio.gather(*(client(queue, waits) for _ in range(clients)))
            seconds = time.perf_counter() - started
            for task in crowd:
                task.cancel()
        return Run(len(waits) / seconds, median(waits), quantiles(waits, n=100)[98])

    return asyncio.run(run())


def _by_connection(script):
    return [script[start : start + REQUESTS_A_CONNECTION] for start in range(0, len(script), REQUESTS_A_CONNECTION)]


async def poll(port, path, first_after, every, waits):
    """As a page left open on a phone does. A poll that is turned away has no wait."""
    etag = '"none"'
    await asyncio.sleep(first_after)
    while True:
        sent = time.perf_counter()
        async with connected(port) as exchange:  # the server closes a connection that idles between polls
            head, body = await exchange(request("GET", path, If_None_Match=etag))
        if (status := int(head[9:12])) not in (200, 304, 429):
            raise RuntimeError(head + body)
        waits.append(None if status == 429 else (time.perf_counter() - sent) * 1000)
        etag = etag if status == 429 else _ETAG.search(head)[1].decode()
        await asyncio.sleep(every)


def summary(runs):
    rate, middle, p99 = map(median, zip(*runs, strict=True))
    return f"{rate:,.0f} a second; median {middle:.1f} ms, p99 {p99:.1f} ms"
