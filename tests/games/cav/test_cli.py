"""`check-force` on invented CAV forces."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from service.games.cav.api import INVENTED_FORCE
from service.main import main
from tests.support.pdfs import collapsed_pages

SOUND = json.dumps({**INVENTED_FORCE, "name": "[b]Zoë's <i>"}, ensure_ascii=False, indent=1)
MODEL = {"id": "m", "name": "[/red]", "kind": "cav", "attributes": ["FSIT"]}
SHORT = {"squads": [{"id": "few", "type": "attack", "models": [MODEL]}]}
FILES = {
    "sound.json": SOUND,
    "short.json": json.dumps({"ruleset": "cav-errata", **SHORT}),
    "unnamed.json": json.dumps(SHORT),
    "cut.json": SOUND[:-5],
    "odyssey.csv": "Unit,Variant,Type,Skill,PV\nWren,W2,BM,3,23\n",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")


def test_it_opens_no_database(warledger):
    Path("warledger.db").write_text("not a database" * 100)
    assert "No errata violation found" in warledger("check-force", "sound.json").stdout
    assert "not valid JSON" in warledger("check-force", "cut.json", exit_code=2).stderr
    assert "No violation found" not in warledger("check-force", "odyssey.csv", exit_code=2).stdout


def test_games_mix_and_users_text_stays_text(warledger):
    result = warledger("check-force", "sound.json", "short.json", "odyssey.csv", "--era", "Thaw", exit_code=1)
    for text in (
        "[b]Zoë's <i>",
        "m ([/red])",
        "Remedy: Add at least 3.",
        "Why: The errata do not name 'FSIT'.",
        "23 PV · Thaw",
        "3 lists: 2 with no violation",
    ):
        assert text in result.stdout
    assert "sound.json is a CAV force, so it is checked without --era." in result.stderr


def test_the_ruleset_option(warledger):
    def refusal(*arguments):
        return warledger("check-force", *arguments, exit_code=2).stderr

    warledger("check-force", "--ruleset", "cav-errata", "unnamed.json", exit_code=1)
    assert "--ruleset cav-errata" in refusal("unnamed.json")
    assert "This is a CAV force" in refusal("--ruleset", "odyssey-350", "sound.json")
    assert "one JSON object" in refusal("--ruleset", "cav-errata", "odyssey.csv")
    assert "Leave out --faction" in refusal("--ruleset", "cav-errata", "--faction", "adon", "sound.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_standard_input_in_any_encoding_gives_the_apis_answer(api, encoding):
    result = CliRunner().invoke(main, ["check-force", "--json", "-"], input=SOUND.encode(encoding))
    answer = api.post("/rulesets/cav-errata/forces/check", json.loads(SOUND), 200)
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"file": "-", **answer})


def test_the_printed_sheet(warledger):
    warledger("check-force", "short.json", "--pdf", "nowhere/out.pdf", exit_code=2)
    warledger("check-force", "short.json", "--pdf", "out.pdf", exit_code=1)
    printed = " ".join(collapsed_pages("out.pdf"))
    for text in (
        "1 errata violation found",
        "Add at least 3.",
        "m ([/red])",
        "do not name 'FSIT'",
        "threat value pool",
    ):
        assert text in printed
