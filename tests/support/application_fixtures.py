"""The application in the tests' own process."""

import os
from contextlib import closing

import pytest

from service.commands.maintenance import open_service
from service.commands.service import Service
from service.settings import Settings, collect_garbage_rarely
from tests.support import compiling
from tests.support.client import ADMIN_TOKEN, Client
from tests.support.games import RULESETS
from tests.support.shared_database import SharedDatabase

collect_garbage_rarely()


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


@pytest.fixture(scope="session")
def _shared_database(tmp_path_factory):
    with closing(SharedDatabase(tmp_path_factory.mktemp("shared"))) as shared:
        yield shared


@pytest.fixture
def api(request, open_worker):
    """With a browser it is on the site's database. A test with files or patches has its own, at `sqlite_url`."""
    if "site" in request.fixturenames:
        shared = request.getfixturevalue("site").shared
    elif {"tmp_path", "monkeypatch"} & set(request.fixturenames):
        return Client(open_worker(request.getfixturevalue("migrated_sqlite_url")))
    else:
        shared = request.getfixturevalue("_shared_database")
        shared.empty()
    return Client(Service(shared.database, RULESETS, ADMIN_TOKEN), shared)


@pytest.fixture
def any_api(open_worker, database_url):
    """The API on each database in turn."""
    return Client(open_worker(database_url))
