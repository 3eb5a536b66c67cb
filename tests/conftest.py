import gc
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")
pytest_plugins = ["tests.support.browser_fixtures", "tests.support.command_fixtures"]

from service.commands.maintenance import open_service  # noqa: E402
from service.events.opening import connect, migrate  # noqa: E402
from service.settings import Settings, collect_garbage_rarely  # noqa: E402
from tests.support import compiling  # noqa: E402
from tests.support.client import ADMIN_TOKEN, Client  # noqa: E402
from tests.support.databases import empty_postgres_database  # noqa: E402
from tests.support.games import RULESETS  # noqa: E402

WAITING_FOLDERS = {"examples", "resilience", "server", "webhooks"}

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
    """So that the cores stay busy to the end: the long tests first, and those that wait spread among the others."""
    waiting = [item for item in items if "browser" in item.fixturenames or item.path.parent.name in WAITING_FOLDERS]
    place = {item: index / len(items) for index, item in enumerate(items)}
    place |= {item: 0.85 * index / len(waiting) for index, item in enumerate(waiting)}
    items.sort(key=lambda item: (not item.get_closest_marker("long"), place[item]))


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests stay to the end


@pytest.fixture(scope="session", autouse=True)
def _compiled_templates(tmp_path_factory):
    os.environ[compiling.FOLDER] = str(tmp_path_factory.mktemp("templates"))
    compiling.compile_less()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """It has tables and nothing in them, so each copy makes its own keys."""
    path = tmp_path_factory.mktemp("migrated") / "warledger.db"
    with closing(connect(f"sqlite:///{path}")) as database:
        migrate(database)
    return path


@pytest.fixture
def sqlite_url(request, tmp_path):
    """With a browser it is the site's, so that `api` sets the scene and sees what was stored."""
    if "site" in request.fixturenames:
        return request.getfixturevalue("site").database_url
    return f"sqlite:///{tmp_path / 'warledger.db'}"


@pytest.fixture
def postgres_url():
    server = os.environ.get("WARLEDGER_TEST_POSTGRES_URL")
    if not server:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("WARLEDGER_TEST_POSTGRES_URL is not set")
    with empty_postgres_database(server) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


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
def api(open_worker, sqlite_url, migrated_file):
    if not (file := Path(sqlite_url.removeprefix("sqlite:///"))).exists():
        shutil.copy(migrated_file, file)
    return Client(open_worker(sqlite_url))


@pytest.fixture
def any_api(open_worker, database_url):
    """The API on each database in turn."""
    return Client(open_worker(database_url))
