import gc
import os
from itertools import chain

import pytest
from hypothesis import HealthCheck, settings

gc.disable()  # until the tests are collected: all that is made before then stays to the end
pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.browser_fixtures", "tests.support.command_fixtures", "tests.support.database_fixtures"]

from service.commands.maintenance import open_service  # noqa: E402
from service.commands.service import Service  # noqa: E402
from service.settings import Settings, collect_garbage_rarely  # noqa: E402
from tests.support import compiling  # noqa: E402
from tests.support.client import ADMIN_TOKEN, Client  # noqa: E402
from tests.support.games import RULESETS  # noqa: E402

WAITING_FOLDERS = {"examples", "resilience", "webhooks"}

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("seeded"), derandomize=False, max_examples=600)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))
collect_garbage_rarely()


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
    shares = [waiting[number :: processes - 1] for number in range(processes - 1)]
    for share in shares:
        while others and len(share) < len(items) // processes:
            share.append(others.pop())
    items[:] = chain(*shares, others)


def _waits(item):
    return "browser" in item.fixturenames or item.path.parent.name in WAITING_FOLDERS


def pytest_collection_finish():
    gc.freeze()
    gc.enable()


@pytest.fixture(scope="session", autouse=True)
def _compiled_templates(tmp_path_factory):
    os.environ[compiling.FOLDER] = str(tmp_path_factory.mktemp("templates"))
    compiling.compile_less()


@pytest.fixture
def open_worker():
    """Each call is what one more worker process would have: its own connections and its own memory."""
    opened = []

    def open_(url):
        opened.append(open_service(Settings(url, ADMIN_TOKEN), RULESETS))
        return opened[-1]

    yield open_
    for service in opened:
        service.database.close()


@pytest.fixture
def api(request, open_worker):
    """On the database at `sqlite_url`, if the test has files or a browser. Opening one is slow, so the rest share."""
    if {"tmp_path", "site"} & set(request.fixturenames):
        return Client(open_worker(request.getfixturevalue("migrated_sqlite_url")))
    return Client(Service(request.getfixturevalue("emptied_database"), RULESETS, ADMIN_TOKEN))


@pytest.fixture
def any_api(open_worker, database_url):
    """The API on each database in turn."""
    return Client(open_worker(database_url))
