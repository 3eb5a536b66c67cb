"""Writers that behave as a good tool does, and the check that nothing they were promised is missing."""

import http.client
import json
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.support.armies import ADA, force_json
from tests.support.client import deployment, event
from tests.support.processes import WARLEDGER, environment

BATCH = 2


class Load:
    """Each writer sends a batch until it is answered, and only then makes the next. Two writers share each match."""

    def __init__(self, api, writers=8, tournament="load"):
        self.path, self.writers = f"/tournaments/{tournament}", writers
        # Enough matches that none fills up in a long soak.
        players = [f"p{n}" for n in range(writers * 4)]
        api.registered(" ".join(players), tournament)
        for player in players:
            api.send("PUT", f"{self.path}/players/{player}/force", force_json("ada"), 200)
        self.matches = api.post(f"{self.path}/rounds", {"scenario": "domination"})["matches"]
        for match in self.matches:
            api.events(f"{self.path}/matches/{match['id']}", *(deployment(player, ADA) for player in match["players"]))
        self.acknowledged = {}  # seq by event id
        self.outcomes = Counter()  # statuses, and "no answer"
        self._batches_done = [0] * writers
        self._lock = threading.Lock()

    @contextmanager
    def running(self, *servers, at_most_seconds=120):
        stop, deadline = threading.Event(), time.monotonic() + at_most_seconds

        def write(writer):
            while not stop.is_set() and time.monotonic() < deadline:
                if not self._send_next(writer, servers[writer % len(servers)]):
                    time.sleep(0.05)

        with ThreadPoolExecutor(self.writers) as pool:
            futures = [pool.submit(write, writer) for writer in range(self.writers)]
            try:
                yield
            finally:
                stop.set()
            for future in futures:
                future.result()

    def wait_for(self, outcome, more=1):
        target, deadline = self.outcomes[outcome] + more, time.monotonic() + 60
        while self.outcomes[outcome] < target:
            assert time.monotonic() < deadline, f"Waited in vain for {outcome}: {self.outcomes}"
            time.sleep(0.002)

    def _send_next(self, writer, server):
        number = self._batches_done[writer]
        match = self.matches[(writer // 2 + number // 10 * self.writers // 2) % len(self.matches)]["id"]
        events = [event("objective_contested", marker=1, id=f"w{writer}-{number}.{part}") for part in range(BATCH)]
        try:
            answer = server.send("POST", f"/api/v1{self.path}/matches/{match}/events", {"events": events})
        except (OSError, http.client.HTTPException):
            answer = None
        with self._lock:
            self.outcomes[answer.status if answer else "no answer"] += 1
        if answer is None or (answer.status == 503 and answer.headers["Retry-After"]):
            return False
        assert answer.status in (200, 201), answer.body
        self.acknowledged |= {stored["id"]: stored["seq"] for stored in answer.json["events"]}
        self._batches_done[writer] += 1
        return True

    def check(self, server, database_url):
        log = [json.loads(line) for line in server.send("GET", f"/api/v1{self.path}/export").body.splitlines()]
        assert [entry["seq"] for entry in log] == list(range(1, len(log) + 1)), "The sequence has a gap"
        written = [(entry["id"], entry["seq"]) for entry in log if entry["type"] == "objective_contested"]
        stored = dict(written)
        assert len(stored) == len(written), "An event is stored twice"
        assert self.acknowledged.items() <= stored.items(), "An acknowledged event is lost or has moved"
        assert set(Counter(name.partition(".")[0] for name in stored).values()) == {BATCH}, "A batch is half stored"
        verified = subprocess.run([WARLEDGER, "verify"], env=environment(database_url), capture_output=True, text=True)
        assert verified.returncode == 0, verified.stdout + verified.stderr


def kill_repeatedly(load, server, times, dice):
    """Each SIGKILL takes the arbiter and its workers at a random moment of a running load."""
    for _ in range(times):
        with server, load.running(server):
            load.wait_for(201, more=3)
            time.sleep(dice.uniform(0, 0.4))
            server.kill()
