"""Runs the manual. A `sh` block is typed in; a `json` or `text` block after it is what its last answer must contain."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import ADMIN_TOKEN, cut_down
from tests.support.forking import ForkedServer
from tests.support.processes import WARLEDGER, Server, environment

ROOT = Path(__file__).parents[2]
INSTALLED = Path(WARLEDGER).parent
PAGES = (
    "tool-authors.md",
    "disputes.md",
    "log-format.md",
    "running-a-day.md",
    "house-rules.md",
    "microcosmic.md",
    "battalion.md",
    "cav.md",
    "receipts.md",
    "feed.md",
    "publishing.md",
    "printouts.md",
)
END_OF_BLOCK = "\n-- end of block --\n"


def read(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def blocks(text):
    return re.findall(r"^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def steps(text):
    found = blocks(text)
    for (language, script), following in zip(found, [*found[1:], ("", "")], strict=True):
        if language == "sh":
            yield script, following


def answers_in(output):
    answers, rest = [], output.strip()
    while rest.startswith("{"):
        answer, end = json.JSONDecoder().raw_decode(rest)
        answers.append(answer)
        rest = rest[end:]
    return answers


def check(script, output, language, expected):
    answers = answers_in(output)
    refusals = [answer for answer in answers if "code" in answer]
    if language == "json":
        assert cut_down(answers[-1], json.loads(expected)) == json.loads(expected), script
        refusals = [answer for answer in refusals if answer is not answers[-1]]
    if language == "text":
        for line in expected.splitlines():
            assert line.strip() in output, script
    assert refusals == [], script


def follow(pages, folder, commands_in=INSTALLED, serve=Server, **settings):
    """Types every page in, in `folder`, and checks what each block prints."""
    if not shutil.which("curl"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("curl is not installed")
    url = f"sqlite:///{folder}/manual.db"
    typed = [step for page in pages for step in steps(page)]
    script = "set -e\n" + "".join(f"{commands}printf '%s' '{END_OF_BLOCK}'\n" for commands, _ in typed)
    with serve(url, folder, **settings) as server:
        path = os.pathsep.join([str(commands_in), os.environ["PATH"]])
        variables = environment(url) | {"URL": server.url, "TOKEN": ADMIN_TOKEN, "PATH": path, "no_proxy": "127.0.0.1"}
        variables |= settings
        shell = subprocess.run(
            ["bash", "-c", script], cwd=folder, env=variables, capture_output=True, encoding="utf-8", timeout=120
        )
    assert shell.returncode == 0, shell.stdout[-2000:] + shell.stderr
    for (commands, following), output in zip(typed, shell.stdout.split(END_OF_BLOCK)[:-1], strict=True):
        check(commands, output, *following)
    return {sheet.name for sheet in folder.glob("*.pdf") if sheet.read_bytes().startswith(b"%PDF")}


@pytest.mark.long
def test_every_request_gets_the_answer_shown(executable, tmp_path):
    printed = follow(map(read, PAGES), tmp_path, executable.parent, ForkedServer)
    sheets = ("standings", "certificates", "audit", "pairings", "slips", "bracket", "format", "roster", "battle")
    assert printed == {f"{name}.pdf" for name in sheets}


def edit_source(text, folder):
    """A `python` block is a new file, and a `diff` block changes one. Each starts with its path."""
    for language, block in blocks(text):
        heading, *lines = block.splitlines(keepends=True)
        file = folder / heading.removeprefix("# ").strip()
        if language == "python":
            file.parent.mkdir(exist_ok=True)
            file.write_text("".join(lines), encoding="utf-8")
        elif language == "diff":
            old, new = ("".join(line[1:] or "\n" for line in lines if line[0] != other) for other in "+-")
            source = file.read_text(encoding="utf-8")
            assert source.count(old) == 1, old
            file.write_text(source.replace(old, new), encoding="utf-8")


@pytest.mark.long
def test_a_scenario_a_game_and_an_upcaster_are_added_as_the_manual_says(tmp_path):
    shutil.copytree(ROOT / "service", tmp_path / "service")
    for release in read("extending.md").split("## Changing a stored event"):
        edit_source(release, tmp_path)
        assert follow([release], tmp_path, PYTHONPATH=str(tmp_path)) == {"duels.pdf"}


def test_the_independent_checker_agrees_with_the_service(api, tmp_path):
    [checker] = [code for language, code in blocks(read("log-format.md")) if language == "python"]
    api.deployed().post("/tournaments/open/players", {"name": '霧島 "Zoë" \\'})
    export = api.fetch("/tournaments/open/export").data

    def run(content):
        (tmp_path / "log.jsonl").write_bytes(content)
        return subprocess.run(
            [sys.executable, "-I", "-S", "-c", checker, tmp_path / "log.jsonl"], capture_output=True, text=True
        )

    assert run(export).stdout.strip() == api.get("/tournaments/open")["head"]
    assert run(export.replace(b'"Cy"', b'"Sy"')).stderr == "Line 4 is bad\n"


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings]
