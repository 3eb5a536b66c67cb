"""A database of its own for each test: empty, or copied from one that has its tables already."""

import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from service.events.opening import connect, migrate
from tests.support.databases import empty_postgres_database


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    """It has tables and nothing in them, so each copy makes its own keys."""
    path = tmp_path_factory.mktemp("migrated") / "warledger.db"
    with closing(connect(f"sqlite:///{path}")) as database:
        migrate(database)
    return path


@pytest.fixture(scope="session")
def postgres_server():
    if not (url := os.environ.get("WARLEDGER_TEST_POSTGRES_URL")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("WARLEDGER_TEST_POSTGRES_URL is not set")
    return url


@pytest.fixture(scope="session")
def _postgres_template(postgres_server):
    with empty_postgres_database(postgres_server) as url:
        with closing(connect(url)) as database:
            migrate(database)
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'warledger.db'}"


@pytest.fixture
def postgres_url(postgres_server):
    with empty_postgres_database(postgres_server) as url:
        yield url


@pytest.fixture
def migrated_sqlite_url(sqlite_url, sqlite_template):
    if not (file := Path(sqlite_url.removeprefix("sqlite:///"))).exists():
        shutil.copy(sqlite_template, file)
    return sqlite_url


@pytest.fixture
def migrated_postgres_url(postgres_server, _postgres_template):
    with empty_postgres_database(postgres_server, like=_postgres_template) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"migrated_{request.param}_url")
