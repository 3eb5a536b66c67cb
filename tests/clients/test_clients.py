"""The clients that `make clients` generates from openapi.yaml each play a match against a real server."""

import filecmp
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.client import ADMIN_TOKEN
from tests.support.forking import ForkedServer

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
GENERATORS = ROOT / "build" / "clients"
GENERATED = GENERATORS / "generated"
TSC = GENERATORS / "node_modules" / "typescript-7" / "bin" / "tsc"  # version 5 is there for the generator

REQUEST = re.compile(r"""\b(?:api|scorer) (POST|PUT) "?([^\s"?]+)\S* (?:'(\{[^']*\})'|"\$(\w+)")""")


@pytest.fixture
def run(tmp_path):
    if not ((GENERATORS / "installed").exists() and shutil.which("node")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install Node.js, and run `make clients`")
    assert filecmp.cmpfiles(GENERATED, ROOT, ["openapi.yaml"], shallow=False)[0], "Run `make clients`"
    path = os.pathsep.join([str(GENERATORS / "bin"), os.environ["PATH"]])
    variables = os.environ | {"PATH": path, "PYTHONPATH": str(GENERATED), "no_proxy": "127.0.0.1"}

    def run_(*command, **more):
        done = subprocess.run(command, cwd=tmp_path, env=variables | more, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-6000:]
        return done.stdout

    return run_


@pytest.mark.long
def test_the_python_client(run, sqlite_url, tmp_path):
    with ForkedServer(sqlite_url, tmp_path) as server:
        run("python", HERE / "play.py", server.url, ADMIN_TOKEN)
        assert run("python", "-c", example("python"), URL=server.url, TOKEN=ADMIN_TOKEN) == "ada\n"


@pytest.mark.long
def test_the_typescript_client_and_the_manuals_requests(run, sqlite_url, tmp_path):
    (tmp_path / "node_modules").symlink_to(GENERATORS / "node_modules")
    shutil.copy(GENERATED / "warledger.d.ts", tmp_path)
    shutil.copy(HERE / "play.mts", tmp_path)
    (tmp_path / "example.mts").write_text(example("ts"))
    requests = list(the_manuals_requests())
    assert len(requests) > 50
    (tmp_path / "manual.mts").write_text(
        'import createClient from "openapi-fetch";\nimport type { paths } from "./warledger.js";\n'
        'const client = createClient<paths>(), params = { path: { tournament: "", match: "", player: "" } };\n'
        + "".join(requests),
        encoding="utf-8",
    )
    options = ["--strict", "--types", "node", "--module", "nodenext", "--target", "es2022"]
    run(TSC, *options, *tmp_path.glob("*.mts"))
    with ForkedServer(sqlite_url, tmp_path) as server:
        run("node", "play.mjs", server.url, ADMIN_TOKEN)
        assert run("node", "example.mjs", URL=server.url, TOKEN=ADMIN_TOKEN, NO_COLOR="1") == "209 bunker_damage\n"


def example(language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / "clients.md").read_text("utf-8"), re.DOTALL)[1]


def the_manuals_requests():
    """As TypeScript, but for those that the shell puts together and those that add to the service."""
    for page in sorted(set(ROOT.glob("docs/*.md")) - {ROOT / "docs" / "extending.md"}):
        text = page.read_text(encoding="utf-8")
        text = text.replace('curl -sS "$URL/api/v1/score" -d', "api POST /score")
        for method, path, body, variable in REQUEST.findall(text):
            path = re.sub(r"^\$M", "$T/matches/m", path)
            path = re.sub(r"^\$[TP]", "/tournaments/t", path)
            path = re.sub(r"/(tournament|match|player)e?s/[^/]+", lambda part: _as_parameter(*part.group(0, 1)), path)
            body = body or re.search(rf"^{variable}='([^']*)'", text, re.MULTILINE)[1]
            params = "params, " * ("{" in path)
            yield f'client.{method}("/api/v1{path}", {{ {params}body: {json.dumps(json.loads(body))} }});\n'


def _as_parameter(part, name):
    return f"{part.rpartition('/')[0]}/{{{name}}}"
