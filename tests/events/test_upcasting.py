"""Old entries are read as today's events. Entries from a later version are refused by name."""

from dataclasses import dataclass
from io import BytesIO

import pytest

from service.commands.verifying import verify_file
from service.domain.event import Event
from service.domain.ruleset import Rulesets
from service.events.errors import DamagedLog
from service.events.export import read_export
from service.games.odyssey.rules.ruleset import Odyssey
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from service.projections.replay import Replay
from tests.support.client import M, T, hit, slip
from tests.support.forgery import rechained
from tests.support.games import RULESETS


def with_a_list_of_damage(payload):
    return {"player": payload["player"], "bunker": payload["bunker"], "damage": [payload["damage"]]}


def with_shots(payload):
    return {"player": payload["player"], "bunker": payload["bunker"], "shots": payload["damage"]}


@dataclass(frozen=True)
class Volley(Event):
    """What a bunker hit might have become, two releases on."""

    kind, upcasters = BunkerHit.kind, (with_a_list_of_damage, with_shots)

    player: str
    bunker: int
    shots: tuple[int, ...]

    def apply(self, match, meta):
        return BunkerHit(self.player, self.bunker, sum(self.shots)).apply(match, meta)


class LaterOdyssey(Odyssey):
    match_events = tuple(Volley if kind is BunkerHit else kind for kind in Odyssey.match_events)


LATER = Rulesets([LaterOdyssey()])


@pytest.fixture
def lines(api):
    api.deployed().events(M, hit(15))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    return api.fetch(f"{T}/export").data.splitlines(keepends=True)


def replayed(export, rulesets):
    return Replay(read_export(BytesIO(export)), rulesets).finished().state


@pytest.mark.parametrize(("version", "damage"), [(1, {"damage": 15}), (2, {"damage": [9, 6]}), (3, {"shots": [9, 6]})])
def test_every_earlier_version_gives_the_same_score(lines, version, damage):
    payload = {"player": "ada", "bunker": 1, **damage}
    export = rechained(lines, lambda entries: entries[10].update(version=version, payload=payload))
    assert replayed(export, LATER).match("r1-t1").scores()["ada"].objective_points == 1
    assert verify_file(BytesIO(export), LATER).faults == []


def test_the_hash_is_of_the_text_as_it_was_written(lines):
    assert replayed(b"".join(lines), LATER).head == replayed(b"".join(lines), RULESETS).head
    with pytest.raises(DamagedLog, match="does not match its hash"):
        replayed(b"".join(lines).replace(b'"damage":15', b'"damage":16'), LATER)


def test_the_version_follows_from_the_upcasters():
    assert (BunkerHit.version, Volley.version) == (1, 3)
    with pytest.raises(TypeError, match="Add an upcaster"):
        type("Careless", (BunkerHit,), {"version": 2})


@pytest.mark.parametrize(
    ("change", "name"),
    [
        (lambda log: log[10].update(version=2), "'bunker_hit' version 2"),
        (lambda log: log[10].update(type="bunker_mined"), "'bunker_mined'"),
        (lambda log: log[10].update(signature="x"), "signature"),
        (lambda log: log[10]["actor"].update(badge="ada"), "actor.badge"),
        (lambda log: log[10]["payload"].update(critical=True), "payload.critical"),
        (lambda log: log[8]["payload"]["cards"][1].update(heat=2), "payload.cards[1].heat"),
        (lambda log: log[11]["payload"]["scores"]["di"].update(bonus=1), "payload.scores.di.bonus"),
        (lambda log: log[0]["payload"]["settings"].update(draws=True), "payload.settings.draws"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_this_version_does_not_know_is_refused_by_name(api, lines, change, name):
    api.send("DELETE", T, expect=204)
    detail = api.post("/tournaments/import", rechained(lines, change), 422)["detail"]
    assert name in detail
    assert "newer Warledger" in detail


def test_an_unknown_field_that_is_stored_already_still_opens(lines):
    export = rechained(lines, lambda log: log[10]["payload"].update(critical=True))
    assert replayed(export, RULESETS).match("r1-t1").scores()["ada"].objective_points == 1


def test_a_slips_range_is_a_rule_and_no_part_of_reading_it(lines):
    export = rechained(lines, lambda log: log[11]["payload"]["scores"]["cy"].update(objective_points=9, mov=400))
    assert replayed(export, RULESETS).match_stream("r1-t2").refusals[12].code == "score_impossible"
