"""`--pdf` where standard output goes to a command that has stopped reading, as `head` does."""

import json
import os
import subprocess

import pytest
from pypdf import PdfReader

from service.games.cav.api import INVENTED_FORCE
from tests.support.armies import force_json
from tests.support.processes import environment


@pytest.mark.parametrize(
    "command",
    ["check-force odyssey.json", "check-force cav.json --ruleset cav-errata", "standings --json", "story r1-t1 --json"],
)
def test_the_pdf_is_written_all_the_same(api, executable, sqlite_url, tmp_path, command):
    api.paired()
    for name, force in (("odyssey", force_json("ada")), ("cav", INVENTED_FORCE)):
        (tmp_path / f"{name}.json").write_text(json.dumps(force))
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        arguments = [executable, *command.split(), "--pdf", "out.pdf"]
        subprocess.run(arguments, stdout=pipe, cwd=tmp_path, env=environment(sqlite_url), check=False)
    assert PdfReader(tmp_path / "out.pdf").pages
