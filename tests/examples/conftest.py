import pytest

from tests.support.forking import ForkedServer


@pytest.fixture
def server(api, sqlite_url, tmp_path):
    with ForkedServer(sqlite_url, tmp_path) as running:
        yield running
