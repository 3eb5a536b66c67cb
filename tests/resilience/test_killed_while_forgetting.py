"""A real process is killed at each stage of forgetting. The log is then the old one or the new one, and whole."""

import signal

import pytest

from service.commands.verifying import verify_stored
from tests.support.client import T
from tests.support.forking import Fork
from tests.support.processes import environment
from tests.support.receipts import finished, forget

KILLED_AFTER = """
import os, pkgutil, signal, sys
from service.main import main

owner, name = pkgutil.resolve_name(sys.argv[1]), sys.argv[2]
step = getattr(owner, name)
setattr(owner, name, lambda *given: (step(*given), os.kill(os.getpid(), signal.SIGKILL)))
main(["forget", "open", "ada", "--yes"])
"""
BEFORE_THE_COMMIT = (
    ("service.events.store", "purge"),
    ("service.events.store", "append"),
    ("service.commands.forgetting", "_rename_tokens"),
)


@pytest.mark.usefixtures("linux")
def test_forgetting_is_all_or_nothing(any_api, database_url, tmp_path):
    def stored():
        return api.fetch(f"{T}/export").text + api.fetch(f"{T}/tokens").text + api.fetch(f"{T}/standings").text

    def kill_after(*step):
        killed = Fork(KILLED_AFTER, step, environment(database_url), tmp_path / "forget.log")
        assert (killed.wait(120), verify_stored(api.service, "open").faults) == (-signal.SIGKILL, [])

    api = finished(any_api)
    before = stored()
    for step in BEFORE_THE_COMMIT:
        kill_after(*step)
        assert stored() == before
    kill_after("service.commands.forgetting", "Forgotten")
    assert ("Zarathe" in stored(), len(api.get(f"{T}/tokens")["tokens"])) == (False, 2)
    assert forget(api)["replaced"] == []
