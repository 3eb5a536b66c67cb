import re

import pytest

from tests.support.client import M, event
from tools import error_list

PUBLISHED = error_list.PAGE.read_text(encoding="utf-8")
STATUSES = dict(re.findall(r"^\| `(\w+)` \| ([\d, ]+) \|", PUBLISHED, re.MULTILINE))


def test_the_list_has_every_code_of_the_source_and_no_other():
    assert error_list.page() == PUBLISHED, "Run `make errors`"


def test_codes_that_are_built_or_fixed_in_a_class_are_found():
    expected = {"platoon_not_on_table": "409", "deployment_pv": "409", "bad_receipt": "422", "uri_too_long": "414"}
    assert expected.items() <= STATUSES.items()


def test_real_refusals_have_the_listed_status(api):
    api.paired()
    answers = [
        api.send("POST", f"{M}/events", b"{"),
        api.send("POST", f"{M}/events", {"events": []}),
        api.send("POST", f"{M}/events", {"events": [event("turn_ended")]}),
        api.using(None).send("POST", f"{M}/events", {}),
        api.send("PUT", M),
        api.send("GET", "/nowhere"),
        api.send("GET", "/tournaments/none"),
    ]
    assert len({answer.json["code"] for answer in answers}) == len(answers)
    assert [STATUSES[answer.json["code"]] for answer in answers] == [str(answer.status_code) for answer in answers]


def test_a_code_that_is_built_in_a_new_way_stops_the_list(tmp_path):
    (file := tmp_path / "rule.py").write_text('raise Refusal(f"no_{thing}", "Words.")')
    with pytest.raises(SystemExit, match="builds a code"):
        list(error_list.raised_in(file, {"Refusal": error_list.Refusal}))


def test_a_meaning_for_a_code_that_nothing_raises_stops_the_list(tmp_path, monkeypatch):
    (meanings := tmp_path / "meanings.toml").write_text('no_unicorn = "There is none. Find one."')
    monkeypatch.setattr(error_list, "MEANINGS", meanings)
    with pytest.raises(SystemExit, match="Nothing raises no_unicorn"):
        error_list.page()
