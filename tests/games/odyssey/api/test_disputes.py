"""A dispute outlasts a correction that takes away the log's ending."""

import pytest

from tests.support.browsing import token
from tests.support.client import M, T, event, pdf_text, slip, void

TURN = event("turn_ended")


def flag(number, **more):
    return event("flag_captured", player="ada", flag=number, **more)


@pytest.fixture
def seqs(api):
    """By the log Ada wins in turn 2, with four flags."""
    stored = api.deployed("capture_the_flag").events(M, flag(1), flag(2), TURN, flag(1), flag(2), TURN)
    return [entry["seq"] for entry in stored["events"]]


@pytest.fixture
def as_logged(api, seqs):
    scores = api.get(M)["scores"]
    return slip("ada", "bo", (4, scores["ada"]["mov"]), (0, scores["bo"]["mov"]))


def status(api):
    return api.get(M)["status"]


def kinds(api):
    return [step["type"] for step in api.get(f"{M}/replay")["steps"]]


def test_it_stays_listed_explained_and_in_the_way_of_the_next_round(api, seqs):
    api.events(M, slip("bo", "ada"))
    listed, voiding = api.get(f"{T}/disputes"), void(seqs[0]) | {"id": "once"}
    assert api.events(M, voiding, dry_run=True, expect=200)["match"]["status"] == "disputed"
    match = api.events(M, voiding)["match"]
    assert (match["status"], match["logged"], match["winner"]) == ("disputed", None, "bo")
    assert api.events(M, voiding, expect=200)["match"] == match
    assert api.get(f"{T}/disputes")["disputes"] == listed["disputes"]
    assert "stays disputed" in api.get(f"{M}/replay")["verdict"]
    assert "as it last ended" in pdf_text(api.fetch(f"{M}/audit.pdf"))
    assert "table 1 is disputed" in api.post(f"{T}/rounds", {}, 409)["detail"]


def test_an_insertion_that_takes_the_ending_away_keeps_it_open_too(api):
    claims = [event("objective_claimed", player="ada", marker=marker) for marker in (1, 2, 3, 4)]
    ending = api.deployed("domination").events(M, *claims, TURN, slip("bo", "ada"))["events"][4]["seq"]
    api.events(M, event("objective_contested", marker=1, before=ending, reason="Missed"))
    assert (status(api), api.get(M)["logged"]) == ("disputed", None)


def test_a_batch_that_voids_and_replaces_appends_nothing_more(api, seqs):
    api.events(M, slip("bo", "ada"))
    head = api.head()
    api.events(M, void(seqs[0]), flag(3, before=seqs[0], reason="It was the third"))
    assert (status(api), api.head()) == ("disputed", head + 2)


def test_a_slip_that_agreed_is_not_disputed_by_such_a_void(api, seqs, as_logged):
    api.events(M, as_logged, void(seqs[0]))
    assert status(api) == "finished"


def test_another_slip_does_not_settle_it_until_the_log_is_finished_and_agrees(api, seqs, as_logged):
    wrong = api.seq_of(M, slip("bo", "ada"))
    api.events(M, void(seqs[-1]))
    api.events(M, void(wrong), as_logged)
    assert status(api) == "disputed"
    ending = api.using(token(api, "scorer")).seq_of(M, TURN)
    assert (status(api), kinds(api)[-1]) == ("finished", "dispute_closed")
    api.events(M, void(ending))
    assert status(api) == "finished"


def test_a_ruling_settles_it_for_as_long_as_it_stands(api, seqs):
    api.events(M, slip("bo", "ada"))
    ruling = api.seq_of(M, slip("bo", "ada", kind="result_ruled", reason="The slip is signed"))
    api.events(M, void(seqs[0]))
    assert status(api) == "finished"
    api.events(M, void(ruling))
    assert status(api) == "disputed"


def test_nobody_can_post_or_void_what_keeps_it_open(api, seqs, as_logged):
    api.events(M, slip("bo", "ada"), void(seqs[0]))
    assert api.events(M, void(api.head()), expect=409)["code"] == "not_voidable"
    api.events(M, event("dispute_closed"), expect=422)
    api.events(M, as_logged | {"type": "dispute_kept_open"}, expect=422)


def test_an_export_carries_it(api, seqs):
    api.events(M, slip("bo", "ada"), void(seqs[0]))
    log = api.fetch(f"{T}/export").data
    api.send("DELETE", T, expect=204)
    api.post("/tournaments/import", log)
    assert status(api) == "disputed"
