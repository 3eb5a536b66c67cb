"""Scoring a match with no token and no set-up."""

import pytest

from service.games.odyssey.commands.scoring import MOST_EVENTS
from tests.support.armies import ADA, BO, force_json
from tests.support.client import M, deployment, event, hit, slip, void

FORCES = {player: force_json(player) | {"name": player.title()} for player in ("ada", "bo")}
DEPLOYED = [deployment("ada", ADA), deployment("bo", BO)]
KILL = event("unit_damaged", owner="bo", unit="pike", structure=0, by_unit="wren")


def score(api, *events, expect=200, **more):
    return api.using(None).post("/score", {"scenario": "bunkers", "forces": FORCES, "events": events, **more}, expect)


def test_it_answers_as_a_stored_match_would_and_stores_nothing(api):
    events = [*DEPLOYED, hit(17), KILL, event("time_expired")]
    scored = score(api, *events)
    assert api.get("/tournaments")["tournaments"] == []
    assert scored["match"] == api.paired().events(M, *events)["match"]
    assert [step["text"] for step in scored["steps"]] == [step["text"] for step in api.get(f"{M}/replay")["steps"]]
    assert "no structure left, by Ada's Wren" in scored["steps"][3]["text"]


def test_it_takes_a_format(api):
    match = score(api, *DEPLOYED, hit(20), hit(20, bunker=2), format={"scoring": {"objective_points": 1}})["match"]
    assert match["scores"]["ada"]["objective_points"] == 1


def test_a_refusal_points_at_its_event(api):
    problem = score(api, *DEPLOYED, KILL, KILL, expect=409)
    assert (problem["code"], problem["errors"][0]["pointer"]) == ("unit_already_destroyed", "/events/3")


@pytest.mark.parametrize(
    ("events", "more", "pointer"),
    [
        ([void(7)], {}, "/events/0/type"),
        ([slip("ada", "bo", kind="result_ruled", reason="So")], {}, "/events/0/type"),
        ([*DEPLOYED, hit(before=7, reason="Missed")], {}, "/events"),
        ([event("turn_ended")] * (MOST_EVENTS + 1), {}, "/events"),
        ([], {"scenario": "picnic"}, "/scenario"),
        ([], {"forces": {"ada": FORCES["ada"]}}, "/forces"),
        ([], {"forces": FORCES | {"bo": {"units": [{"chassis": "Pike"}]}}}, "/forces/bo/units/0"),
    ],
)
def test_what_does_not_fit_is_named(api, events, more, pointer):
    assert score(api, *events, expect=422, **more)["errors"][0]["pointer"].startswith(pointer)
