"""Each check of the soak can fail."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.client import M, T, event
from tests.support.load_checks import check_deliveries, check_logs, check_verify_passes
from tests.support.load_scripts import REFUSED
from tests.support.receivers import Delivery

NOTICES = [{"seq": seq} for seq in (4, 5, 6)]


def renumbered(log):
    return [entry | {"seq": seq} for seq, entry in enumerate(log, 1)]


def again(kind):
    return lambda log: renumbered([*log, next(entry for entry in log if entry["type"] == kind) | {"id": "new"}])


DAMAGE = {
    "has a gap": lambda log: log[:6] + log[7:],
    "Stored twice: a.1": lambda log: renumbered([*log, log[-1]]),
    "Stored twice: open has Ada": again("player_registered"),
    "Stored twice: open has round 1": again("round_paired"),
    "Half stored: a": lambda log: log[:-1],
    "refused batch": lambda log: renumbered([*log, log[-3] | {"id": REFUSED}]),
    "lost or changed: ['a.0', 'a.1']": lambda log: log[:-2],
    "lost or changed: ['open has Di'": lambda log: renumbered(log[:4] + log[5:]),
}


def test_a_log_that_breaks_a_promise(api):
    batch = [event("objective_contested", marker=1, id=f"a.{part}") for part in range(2)]
    stored = api.deployed("domination").events(M, *batch)["events"]
    acknowledged = {"open has Di": "di", **{each["id"]: each["seq"] for each in stored}}
    log = [json.loads(line) for line in api.fetch(f"{T}/export").data.splitlines()]
    check_logs([log], acknowledged)
    for saying, damage in DAMAGE.items():
        with pytest.raises(AssertionError) as failure:
            check_logs([damage(log)], acknowledged)
        assert saying in str(failure.value)
    with pytest.raises(AssertionError, match="lost or changed"):
        check_logs([], acknowledged)


def delivered(words):
    """Each word is a webhook's id, and the seq of its notice."""
    return [Delivery("/", {"webhook-id": word[0]}, json.dumps({"seq": int(word[1])})) for word in words.split()]


@pytest.mark.parametrize("words", ["a4 c6", "a4 b5", "a4 c6 b5", "a4 b5 a4 c6", "a4 b5 x5 c6", "a4 b5 a6"])
def test_notices_that_are_missing_or_out_of_order_or_wrongly_repeated(words):
    check_deliveries(delivered("a4 a4 b5 c6 c6"), NOTICES)
    with pytest.raises(AssertionError):
        check_deliveries(delivered(words), NOTICES)


def test_a_stored_result_that_the_log_does_not_give(api, sqlite_url, tmp_path):
    api.deployed()
    with closing(sqlite3.connect(tmp_path / "warledger.db")) as connection, connection:
        connection.execute("DELETE FROM match_reports")
    with pytest.raises(AssertionError, match="verify fails"):
        check_verify_passes(sqlite_url)
