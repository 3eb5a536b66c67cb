"""Logs that a release wrote still give every figure, status, winner and code that it gave. Answers may gain fields.

A folder `VERSION-results` holds each log with that release's answers, less their prose. Never change one that
is out. To add one, extend the scenes in `results/` with the new rules and, on the commit being released, run
`python -m tests.releases.results.write VERSION`. Then break each new rule in turn, and see that this test fails.
"""

from pathlib import Path

import pytest
import yaml

from tests.support.client import cut_down

LOGS = sorted(Path(__file__).parent.glob("*-results/*.jsonl"))


def test_there_are_logs():
    assert LOGS


@pytest.mark.parametrize("log", LOGS, ids=lambda log: f"{log.parent.name}/{log.stem}")
def test_a_released_log_gives_the_same_results(log, api):
    api.post("/tournaments/import", log.read_bytes())
    for path, answer in yaml.load(log.with_suffix(".yaml").read_bytes(), yaml.CSafeLoader).items():
        assert cut_down(api.get(path), answer) == answer, path
