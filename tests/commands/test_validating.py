"""A log that is soundly chained, but that the service could not have written."""

from io import BytesIO

import pytest

from service.commands.verifying import verify_file
from tests.support.browsing import token
from tests.support.client import M, T, event, hit, slip, void
from tests.support.forgery import rechained
from tests.support.games import RULESETS

SCORER = {"id": "5c02e2", "name": "Table 1", "role": "scorer"}


@pytest.fixture
def export(api):
    scorer = api.deployed().using(token(api, "scorer"))
    scorer.events(M, void(scorer.seq_of(M, hit(2))))
    api.events(M, hit(3, before=api.seq_of(M, hit(4)), reason="Missed"))
    scorer.events(f"{T}/matches/r1-t2", slip("cy", "di", drops=["di"]))
    api.events(M, slip("ada", "bo", kind="result_ruled", reason="Agreed"))
    api.events(T, event("penalty_issued", player="bo", offence="slow_play_warning", reason="Slow"))
    return api.fetch(f"{T}/export").data


def last(entries, kind):
    return next(entry for entry in reversed(entries) if entry["type"] == kind)


def changing(kind, **changes):
    return lambda entries: last(entries, kind).update(changes)


def appending(*kinds_and_changes):
    def append(entries):
        for kind, changes in kinds_and_changes:
            entries.append(last(entries, kind) | {"seq": len(entries) + 1, "id": f"x{len(entries)}"} | changes)

    return append


def as_a_drop(entries):
    last(entries, "player_dropped").update(payload=last(entries, "player_dropped")["payload"] | {"player": "ada"})


def test_what_the_service_wrote_is_sound(export):
    assert verify_file(BytesIO(export), RULESETS).faults == []


@pytest.mark.parametrize(
    ("change", "saying"),
    [
        (changing("result_ruled", actor=SCORER), "judge or above"),
        (changing("result_ruled", reason=None), "no reason"),
        (changing("bunker_hit", actor=SCORER), "Inserting"),
        (changing("bunker_hit", reason=None), "no reason"),
        (changing("event_voided", actor=SCORER), "only your own"),
        (changing("penalty_issued", actor=SCORER), "judge or above"),
        (changing("round_paired", actor=SCORER | {"role": "judge"}), "organiser or above"),
        (as_a_drop, "judge or above"),
        (appending(("slip_submitted", {})), "already has a slip"),
        (appending(("event_voided", {"actor": SCORER | {"role": "judge"}})), "was voided by"),
        (
            appending(("penalty_issued", {"type": "tournament_finalized", "payload": {}}), ("bunker_hit", {})),
            "is final",
        ),
        (
            appending(*[("player_registered", {"payload": {"player": f"p{n}", "name": f"P{n}"}}) for n in range(4093)]),
            "at most 4,096 players",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_verify_names_the_entry_and_import_refuses_it(api, export, change, saying):
    forged = rechained(export.splitlines(), change)
    [fault] = [fault for fault in verify_file(BytesIO(forged), RULESETS).faults if "would have refused" in fault]
    assert saying in fault
    api.send("DELETE", T, expect=204)
    assert saying in api.post("/tournaments/import", forged, 422)["detail"]
