import pytest
from click.testing import CliRunner

from service.main import main
from tests.support.forked_command import forked_command
from tests.support.processes import environment


@pytest.fixture
def warledger(sqlite_url):
    def run(*arguments, exit_code=0, database_url=sqlite_url, **settings):
        result = CliRunner().invoke(
            main, list(map(str, arguments)), env=environment(database_url, **settings), catch_exceptions=False
        )
        assert result.exit_code == exit_code, result.output
        return result

    return run


@pytest.fixture
def executable():
    """The path of a `warledger` that runs as a process of its own."""
    with forked_command() as path:
        yield path
