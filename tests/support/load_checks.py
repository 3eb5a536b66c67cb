"""What must hold after a load, whatever went wrong during it."""

from itertools import groupby

from tests.support.forking import run_forked
from tests.support.load_scripts import BATCH, REFUSED


def facts_in(log):
    for entry in log:
        tournament, payload = entry["tournament"], entry["payload"]
        match entry["type"]:
            case "tournament_created":
                yield f"{tournament} is created", entry["seq"]
            case "player_registered":
                yield f"{tournament} has {payload['name']}", payload["player"]
            case "round_paired":
                round_ = payload["round"]
                yield f"{tournament} has round {round_['number']}", [match["players"] for match in round_["matches"]]
            case _:
                yield entry["id"], entry["seq"]


def check_logs(logs, acknowledged):
    stored = {}
    for log in logs:
        assert [entry["seq"] for entry in log] == list(range(1, len(log) + 1)), "The sequence has a gap"
        for name, fact in facts_in(log):
            assert name not in stored, f"Stored twice: {name}"
            stored[name] = fact
        scored = (entry["id"] for entry in log if entry["type"] == "objective_contested")
        for batch, parts in groupby(scored, lambda name: name.partition(".")[0]):
            assert len(list(parts)) == BATCH, f"Half stored: {batch}"
    assert REFUSED not in stored, "Part of a refused batch is stored"
    lost = [name for name, fact in acknowledged.items() if stored.get(name) != fact]
    assert not lost, f"Acknowledged, and then lost or changed: {lost[:10]}"


def check_deliveries(deliveries, notices):
    """A notice may come again, under the same id, but only until the next one has come."""
    distinct = [each for each, _ in groupby(deliveries, lambda each: (each.id, each.notice))]
    assert [notice for _, notice in distinct] == notices, "A notice is missing, out of order, or repeated as a new one"
    assert len(dict(distinct)) == len(distinct), "Two notices have one id"


def check_verify_passes(database_url):
    status, printed = run_forked(database_url, "verify")
    assert status == 0, f"verify fails: {printed}"
