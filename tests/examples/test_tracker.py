"""The example tracker as a program, with typed input, against a real server."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.browsing import token
from tests.support.client import M, T

TRACKER = Path(__file__).parents[2] / "examples" / "tracker.py"
RELIC = {"id": "relic", "name": "The relic", "points": 2, "kind": "scored"}
HOUSE = {"scenarios": ["bunkers", "dig"], "scenario": {"dig": {"title": "The Dig", "objectives": [RELIC]}}}


class Terminal:
    """Each `with` is one run of the tracker."""

    def __init__(self, api, server, folder):
        issued = api.post(f"{T}/tokens", {"role": "scorer", "name": "Tablet", "match": "r1-t1"})
        self.command, self.folder = [sys.executable, TRACKER, server.url, issued["token"]], folder

    def __enter__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        self.process = subprocess.Popen(self.command, cwd=self.folder, env=os.environ | {"no_proxy": "*"}, **pipes)
        return self.wait_for("looks again: ")

    def __exit__(self, *_):
        """As a flat battery would."""
        with self.process:
            self.process.kill()

    def wait_for(self, ending):
        shown = b""
        while not shown.endswith(ending.encode()):
            more = self.process.stdout.read(65536)
            assert more, shown
            shown += more
        self.screen = shown.decode()
        return self

    def type(self, line, until="looks again: "):
        self.process.stdin.write(f"{line}\n".encode())
        return self.wait_for(until)

    def pick(self, label, **until):
        [number] = re.findall(rf"^ *(\d+)\. {label}$", self.screen, re.MULTILINE)
        return self.type(number, **until)

    def hit(self, damage):
        return self.pick("Bo's bunker 1: Hit", until="]: ").type(damage)


def test_it_plays_a_scenario_that_a_format_defines(api, server, tmp_path):
    with Terminal(api.paired("dig", rules=HOUSE), server, tmp_path) as terminal:
        for player in ("Ada", "Bo"):
            terminal.pick(f"{player}: Deploys", until=": ").type("1 2")
        assert "not one of the choices" in terminal.type("0").screen
        terminal.pick("The relic: .*Bo.*").pick("Time.*")
        assert "finished" in terminal.screen
    match = api.get(M)
    assert (match["winner"], match["scores"]["bo"]["objective_points"], match["version"]) == ("bo", 2, 4)


def test_an_outage_a_restart_and_a_lost_answer_lose_nothing_and_double_nothing(api, server, tmp_path):
    terminal, file = Terminal(api.deployed("bunkers"), server, tmp_path), tmp_path / "tracker-current.json"
    with terminal:
        assert "Undo" in terminal.hit(1).screen
        server.kill()
        assert "1 waiting" in terminal.hit(2).screen
        assert "Undo" not in terminal.screen  # it would take back the first hit
    with terminal:
        assert "3 waiting" in terminal.hit(17).hit(5).screen
        unsent = file.read_bytes()
        server.start().ready()
        assert "Not stored: Bo's bunker 1 is down" in terminal.type("").screen
    file.write_bytes(unsent)  # as if no answer had come
    with terminal:
        assert "finished" in terminal.pick("Time.*").screen
    entries = api.get(f"{T}/events?match=r1-t1")["events"]
    assert [entry["payload"]["damage"] for entry in entries if entry["type"] == "bunker_hit"] == [1, 2, 17]
    assert api.get(M)["winner"] == "ada"


def run_once(server, folder, token, **variables):
    environment = os.environ | {"no_proxy": "*", **variables}
    command = [sys.executable, TRACKER, server.url, token]
    return subprocess.run(command, cwd=folder, env=environment, input=b"", capture_output=True, timeout=60).stdout


def test_a_queue_outlasts_a_wrong_token_and_another_tables(api, server, tmp_path):
    terminal = Terminal(api.deployed("bunkers"), server, tmp_path)
    with terminal:
        server.kill()
        terminal.hit(3)
    server.start().ready()
    assert b"Ask the organiser for a new one. 1 waiting" in run_once(server, tmp_path, "wl_wrong")
    assert b"Kept until" in run_once(server, tmp_path, token(api, "scorer", match="r1-t2"))
    with terminal:
        assert "17 armour" in terminal.screen


def test_it_says_why_nobody_can_deploy_whatever_letters_the_terminal_has(api, server, tmp_path):
    api.registered("bo").post(f"{T}/players", {"id": "lu", "name": "Łukasz"})
    api.post(f"{T}/rounds", {"scenario": "bunkers"})
    shown = run_once(server, tmp_path, token(api, "scorer", match="r1-t1"), PYTHONIOENCODING="ascii")
    assert b"?ukasz has no list yet" in shown
