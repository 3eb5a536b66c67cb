import pytest
from click.testing import CliRunner

from service.main import main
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
