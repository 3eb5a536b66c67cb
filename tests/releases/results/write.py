"""python -m tests.releases.results.write NAME: plays the scenes, and records each log with this version's answers."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from service.commands.maintenance import open_service
from service.settings import Settings
from tests.releases.results import battalion, microcosmic, odyssey_days, odyssey_matches
from tests.support.client import ADMIN_TOKEN, Client
from tests.support.games import RULESETS

PROSE = {"detail", "text", "rule", "verdict", "why", "message", "bye_reasons"}  # which a later version may reword
COPIED_FROM_THE_LOG = {"actor", "recorded_at", "reason"}


def figures(answer):
    if isinstance(answer, dict):
        return {key: figures(value) for key, value in answer.items() if key not in PROSE | COPIED_FROM_THE_LOG}
    return list(map(figures, answer)) if isinstance(answer, list) else answer


folder = Path(__file__).parents[1] / f"{sys.argv[1]}-results"
folder.mkdir()
with TemporaryDirectory() as scratch:
    api = Client(open_service(Settings(f"sqlite:///{scratch}/live.db", ADMIN_TOKEN), RULESETS))
    scenes = (*odyssey_matches.SCENES, *odyssey_days.SCENES, *microcosmic.SCENES, *battalion.SCENES)
    for log in [log for scene in scenes for log in scene(api)]:
        file = folder / Path(log.path).name
        answers = {path: figures(api.get(path)) for path in log.paths()}
        file.with_suffix(".jsonl").write_bytes(api.fetch(f"{log.path}/export").data)
        file.with_suffix(".yaml").write_bytes(
            yaml.safe_dump(answers, default_flow_style=None, sort_keys=False, width=400, encoding="utf-8")
        )
    api.service.database.close()
