"""Nothing that a scorer can ask depends on the content of a sealed entry."""

import json

import pytest

from tests.support.armies import BO
from tests.support.client import M, T, deployment, event, hit

SECRET = deployment("ada", "wren") | {"id": "d1"}
WRONG_GUESS = SECRET | {"units": ["dray"]}


def scorer(api):
    return api.using(api.post(f"{T}/tokens", {"role": "scorer", "name": "Table 1"})["token"])


@pytest.mark.parametrize("dry_run", [False, True])
def test_a_retry_by_its_own_token_is_answered_whatever_it_holds(api, dry_run):
    table = scorer(api.paired())
    table.events(M, SECRET)
    right, wrong = (table.events(M, guess, dry_run=dry_run, expect=200) for guess in (SECRET, WRONG_GUESS))
    assert right == wrong
    assert api.get(M)["version"] == 1


def test_a_batch_cannot_make_its_own_deployment_depend_on_a_guess(api):
    table = scorer(api.paired())
    table.events(M, SECRET)
    assert table.events(M, deployment("bo", BO), WRONG_GUESS)["match"]["version"] == 2


def test_a_judge_is_told_that_the_content_differs_and_so_is_anyone_once_it_is_open(api):
    table = scorer(api.paired())
    table.events(M, SECRET)
    assert api.events(M, WRONG_GUESS, expect=409)["code"] == "id_taken"
    table.events(M, deployment("bo", BO))
    assert table.events(M, WRONG_GUESS, expect=409)["code"] == "id_taken"


def test_one_id_on_two_deployments_of_a_batch_is_still_refused(api):
    assert scorer(api.paired()).events(M, SECRET, deployment("bo", BO) | {"id": "d1"}, expect=409)["code"] == "id_taken"


def test_each_secret_and_nothing_else_has_a_salt_of_its_own(api):
    api.deployed().events(M, hit())
    salts = [json.loads(line).get("salt") for line in api.fetch(f"{T}/export").data.splitlines()]
    *earlier, one, other, action = salts
    assert len(one) == len(other) == 32
    assert one != other
    assert {*earlier, action} == {None}


class TestVoidingById:
    def undo(self, **more):
        return event("event_voided", target_id="tap", reason="Undone", **more)

    def test_an_undo_can_be_queued_behind_its_tap_and_sent_again(self, api):
        table, batch = scorer(api.deployed()), (hit(id="tap"), self.undo(id="undo"))
        tap, _ = table.events(M, *batch)["events"]
        table.events(M, *batch, expect=200)
        assert api.get(f"{T}/events")["events"][-1]["payload"]["target"] == tap["seq"]

    def test_it_takes_one_way_of_naming_an_entry_that_exists(self, api):
        assert api.deployed().events(M, self.undo(), expect=409)["code"] == "unknown_entry"
        api.events(M, self.undo(target=3), expect=422)
        api.events(M, event("event_voided", reason="Undone"), expect=422)
