import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def linux():
    if sys.platform != "linux":
        unavailable("This fault is made with Linux's own tools")


@pytest.fixture
def own_postgres():
    """A cluster that a test may stop: its URL, and a function that takes pg_ctl's arguments."""

    def shell(script, cluster=""):
        command = ["bash", "-ec", f"source .ci/postgres.sh; cluster={cluster}; {script}"]
        return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout.split()

    if not list(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        unavailable("Debian's PostgreSQL is not installed")
    cluster, url = shell("start_postgres; echo $cluster $WARLEDGER_TEST_POSTGRES_URL")
    yield url, lambda arguments: shell(f"control_postgres {arguments}", cluster)
    shell("stop_postgres", cluster)
