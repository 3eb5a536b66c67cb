"""What becomes of a drop when the slip that ticked it is voided, replaced or restored."""

import pytest

from tests.support.client import M, T, event, slip, void

BO_DROPS = slip("ada", "bo", drops=["bo"])


def with_drops(seq):
    return void(seq) | {"with_drops": True}


def dropped(api):
    return [row["player"] for row in api.get(f"{T}/standings")["rows"] if row["status"] != "active"]


@pytest.fixture
def ticked(api):
    return api.paired().seq_of(M, BO_DROPS)


def test_a_plain_void_leaves_the_drop(api, ticked):
    api.events(M, void(ticked))
    assert dropped(api) == ["bo"]


def test_the_drop_goes_with_the_slip_and_comes_back_with_it(api, ticked):
    voiding = with_drops(ticked) | {"id": "once"}
    voided = api.seq_of(M, voiding)
    api.events(M, voiding, expect=200)
    assert (dropped(api), api.head()) == ([], voided + 1)
    restored = api.seq_of(M, with_drops(voided))
    assert dropped(api) == ["bo"]
    api.events(M, with_drops(restored))
    assert dropped(api) == []


def test_a_replacement_moves_the_drop(api, ticked):
    api.events(M, with_drops(ticked), slip("ada", "bo", drops=["ada"]))
    assert dropped(api) == ["ada"]


def test_a_replacement_that_ticks_it_again_leaves_it_to_go_with_the_new_slip(api, ticked):
    replacement = api.events(M, with_drops(ticked), slip("bo", "ada", drops=["bo"]))["events"][1]["seq"]
    assert (dropped(api), api.head()) == (["bo"], replacement)
    api.events(M, with_drops(replacement))
    assert dropped(api) == []


def test_it_stands_while_a_ruling_ticks_it_too(api, ticked):
    ruling = api.seq_of(M, BO_DROPS | {"type": "result_ruled", "reason": "As signed"})
    api.events(M, with_drops(ticked))
    assert dropped(api) == ["bo"]
    api.events(M, with_drops(ruling))
    assert dropped(api) == []


def test_a_drop_that_the_organiser_entered_first_stands(api):
    api.paired().events(T, event("player_dropped", player="bo"))
    api.events(M, with_drops(api.seq_of(M, BO_DROPS)))
    assert dropped(api) == ["bo"]


def test_what_the_organiser_entered_since_stands(api, ticked):
    api.events(T, event("player_rejoined", player="bo"))
    api.events(M, with_drops(api.seq_of(M, with_drops(ticked))))
    assert dropped(api) == []
    api.events(T, event("player_dropped", player="bo"))
    api.events(M, with_drops(ticked))
    assert dropped(api) == ["bo"]


def test_the_disqualified_do_not_rejoin(api, ticked):
    api.events(T, event("penalty_issued", player="bo", offence="tampering", reason="Misconduct"))
    api.events(M, with_drops(ticked))
    assert dropped(api) == ["bo"]
