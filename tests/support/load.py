"""Writers that behave as a good tool does, and the check that nothing they were promised is missing."""

import http.client
import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.support.armies import ADA, force_json
from tests.support.client import deployment
from tests.support.load_checks import check_logs, check_verify_passes
from tests.support.load_scripts import scorer


class Load:
    """Each writer sends a request until it is answered, and only then makes the next.

    It starts with `writers` scorers in one tournament, two to each match. `add` brings in other scripts.
    """

    def __init__(self, api, writers=8, tournament="load", tables=16):
        self.path = f"/tournaments/{tournament}"
        self.acknowledged = {}  # an event's seq by its id, and the scripts' other promises
        self.outcomes = Counter()  # statuses, and "no answer"
        self._scripts, self._unanswered = [], []
        self._lock = threading.Lock()
        matches = self._deployed_matches(api, tournament, tables)
        for writer in range(writers):
            self.add(scorer(self.acknowledged, f"w{writer}", matches[writer // 2 :: (writers + 1) // 2]))

    def _deployed_matches(self, api, tournament, tables):
        players = [f"p{n}" for n in range(tables * 2)]
        api.registered(" ".join(players), tournament)
        for player in players:
            api.send("PUT", f"{self.path}/players/{player}/force", force_json("ada"), 200)
        matches = api.post(f"{self.path}/rounds", {"scenario": "domination"})["matches"]
        for match in matches:
            api.events(f"{self.path}/matches/{match['id']}", *(deployment(player, ADA) for player in match["players"]))
        return [f"{self.path}/matches/{match['id']}" for match in matches]

    def add(self, script):
        self._scripts.append(script)
        self._unanswered.append(next(script))

    @contextmanager
    def running(self, *servers, at_most_seconds=120):
        stop, deadline = threading.Event(), time.monotonic() + at_most_seconds

        def write(writer):
            while not stop.is_set() and time.monotonic() < deadline:
                if not self._send_next(writer, servers[writer % len(servers)]):
                    stop.wait(0.05)

        with ThreadPoolExecutor(len(self._scripts)) as pool:
            futures = [pool.submit(write, writer) for writer in range(len(self._scripts))]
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
        path, body, token, statuses = self._unanswered[writer]
        try:
            answer = server.send("POST" if body else "GET", f"/api/v1{path}", body, token)
        except (OSError, http.client.HTTPException):
            answer = None
        with self._lock:
            self.outcomes[answer.status if answer else "no answer"] += 1
        if answer is None or (answer.status == 503 and answer.headers["Retry-After"]):
            return False
        assert answer.status in statuses, f"{path} answered {answer.status}: {answer.body.decode()}"
        self._unanswered[writer] = self._scripts[writer].send(answer)
        return True

    def check(self, server, database_url):
        check_logs(every_log(server), self.acknowledged)
        check_verify_passes(database_url)


def tournaments_of(server):
    return [each["id"] for each in server.send("GET", "/api/v1/tournaments").json["tournaments"]]


def every_log(server):
    for tournament in tournaments_of(server):
        export = server.send("GET", f"/api/v1/tournaments/{tournament}/export").body
        yield [json.loads(line) for line in export.splitlines()]
