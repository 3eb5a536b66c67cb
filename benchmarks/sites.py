"""Building a static site, and appends to the same worker while the public keeps asking for it."""

import asyncio
import time
from collections import Counter
from io import BytesIO
from zipfile import ZipFile

from benchmarks.fields import Field
from benchmarks.hosting import database_holding
from benchmarks.traffic import connected, drive, request, summary
from tests.support.processes import Server

ROUNDS = 5
ASKERS = 16
MATCHES_A_TURN = 32


def measure():
    for players in (200, 1000):
        field = Field(players).played_on_paper(ROUNDS)
        with database_holding([field.writer]) as (url, folder), Server(url, folder, "--workers", "1") as server:
            ask = request("GET", f"{field.path}/site.zip")
            for name in ("first", "again"):
                started = time.perf_counter()
                _, archive = asyncio.run(_once(server.port, ask))
                yield f"site.zip, {players:,} players: {name}", f"{time.perf_counter() - started:.2f} s"
            yield "  its size", f"{len(ZipFile(BytesIO(archive)).namelist()):,} files, {len(archive) / 1e6:.1f} MB"
            matches, answers = field.live_on(server, MATCHES_A_TURN), Counter()
            yield "  appends alone", summary([drive(server.port, next(matches), 201)])
            crowd = [_keep_asking(server.port, ask, answers) for _ in range(ASKERS)]
            yield f"  appends while {ASKERS} ask", summary([drive(server.port, next(matches), 201, beside=crowd)])
            yield "  their answers", ", ".join(f"{count} × {status}" for status, count in sorted(answers.items()))


async def _once(port, message):
    async with connected(port) as exchange:
        return await exchange(message)


async def _keep_asking(port, message, answers):
    while True:
        head, _ = await _once(port, message)
        answers[int(head[9:12])] += 1
        await asyncio.sleep(0.5)
