"""python -m tests.releases.results.write VERSION: plays the scenes, and records each log with its answers."""

from pathlib import Path

import yaml

from tests.releases.results import (
    battalion,
    microcosmic,
    microcosmic_clubs,
    odyssey_clubs,
    odyssey_days,
    odyssey_matches,
)
from tests.releases.writing import RELEASES, VERSION, entries_of, writing

MODULES = (odyssey_matches, odyssey_days, odyssey_clubs, microcosmic, microcosmic_clubs, battalion)
PROSE = {"detail", "text", "rule", "verdict", "why", "message", "bye_reasons"}  # which a later version may reword
COPIED_FROM_THE_LOG = {"actor", "recorded_at", "reason"}


def figures(answer):
    if isinstance(answer, dict):
        return {key: figures(value) for key, value in answer.items() if key not in PROSE | COPIED_FROM_THE_LOG}
    return list(map(figures, answer)) if isinstance(answer, list) else answer


def outline(log):
    return [(entry["match"], entry["type"], entry["version"]) for entry in entries_of(log)]


def is_released(log):
    """Whether an earlier release stored this scene with the same kinds and versions, so that its log will do."""
    earlier = (each for each in RELEASES.glob(f"*-results/{log.name}") if each.parent.name != f"{VERSION}-results")
    return outline(log) in map(outline, earlier)


with writing("-results") as (api, folder):
    for log in [log for module in MODULES for scene in module.SCENES for log in scene(api)]:
        file = folder / f"{Path(log.path).name}.jsonl"
        file.write_bytes(api.fetch(f"{log.path}/export").data)
        if is_released(file):
            file.unlink()
        else:
            answers = {path: figures(api.get(path)) for path in log.paths()}
            file.with_suffix(".yaml").write_bytes(
                yaml.safe_dump(answers, default_flow_style=None, sort_keys=False, width=400, encoding="utf-8")
            )
