"""Requests made up from openapi.yaml, against a real server: no 500, and no answer outside the schema."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import ADMIN_TOKEN, M, event, hit
from tests.support.forking import ForkedServer

ROOT = Path(__file__).parents[2]
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
CONFIG = """
[parameters]
"path.tournament" = "open"
"path.match" = "r1-t1"
"path.player" = "ada"
"path.number" = 1
"""


@pytest.mark.long
def test_schemathesis(api, sqlite_url, tmp_path):
    api.deployed().events(M, hit(16), event("turn_ended"))
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    examples = "100" if os.environ.get("HYPOTHESIS_PROFILE") == "thorough" else "8"
    with ForkedServer(sqlite_url, tmp_path) as server:
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", ROOT / "openapi.yaml"),
            *("--url", server.url, "--header", f"Authorization: Bearer {ADMIN_TOKEN}", "--checks", CHECKS),
            *("--phases", "examples,fuzzing", "--max-examples", examples, "--seed", "350"),
            *("--exclude-operation-id", "purge_tournament"),  # the others need the tournament
            *("--exclude-operation-id", "add_webhook"),  # the server would post to made-up addresses
            *("--suppress-health-check", "all", "--generation-database", "none", "--no-color"),
        ]
        run = subprocess.run(
            command,
            cwd=tmp_path,
            env=os.environ | {"no_proxy": "127.0.0.1", "HYPOTHESIS_STORAGE_DIRECTORY": str(ROOT / ".hypothesis")},
            capture_output=True,
            text=True,
            timeout=900,
        )
    assert run.returncode == 0, run.stdout[-6000:]
    assert server.log.read_text().count('"status":20') > 40  # it got past the guards; a run has about 100
