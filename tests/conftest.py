"""How the tests run, and are shared between processes. The fixtures are in tests/support."""

import gc
import os
from collections import deque
from itertools import chain

import pytest
from hypothesis import HealthCheck, settings

FIXTURES = ("application", "browser", "command", "database")
WAITING_FOLDERS = {"examples", "resilience", "server", "webhooks"}

gc.disable()  # until the tests are collected: all that is made before then stays to the end
pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("seeded"), derandomize=False, max_examples=600)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


def pytest_sessionstart(session):
    """The process that only hands out the tests does not import Warledger, for which all the others would wait."""
    plugins = session.config.pluginmanager
    if not plugins.has_plugin("dsession"):
        for name in FIXTURES:
            plugins.import_plugin(f"tests.support.{name}_fixtures")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two more than there are cores, since tests of pages, locks and webhooks spend much of their time waiting."""
    return (yield) + 2


def pytest_collection_modifyitems(items):
    """xdist cuts the list into a share for each process, and one that has finished takes from the end of another's.

    The last share has no test that waits, so that a core always has work. The others begin with those that do.
    """
    if (processes := int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))) == 1:
        return
    items.sort(key=lambda item: not item.get_closest_marker("long"))
    waiting, others = [item for item in items if _waits(item)], [item for item in items if not _waits(item)]
    shares = [deque(waiting[number :: processes - 1]) for number in range(processes - 1)]
    for number, share in enumerate(shares):
        share.rotate(len(share) * number // len(shares))  # or all would reach the longest waits together
        while others and len(share) < len(items) // processes:
            share.append(others.pop())
    items[:] = chain(*shares, others)


def _waits(item):
    return "browser" in item.fixturenames or item.path.parent.name in WAITING_FOLDERS


def pytest_collection_finish():
    gc.freeze()
    gc.enable()
