from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import M, T, event, hit, slip


def test_a_batch_is_answered_with_its_seqs_and_the_match(any_api):
    head = any_api.deployed().head()
    answer = any_api.events(M, hit(15, id="first"), event("turn_ended"))
    assert [(stored["seq"], stored["type"]) for stored in answer["events"]] == [
        (head + 1, "bunker_hit"),
        (head + 2, "turn_ended"),
    ]
    assert answer["events"][0]["id"] == "first"
    assert answer["match"] == any_api.get(M)
    assert (answer["match"]["turn"], answer["match"]["scores"]["ada"]["objective_points"]) == (2, 1)


def test_a_refused_batch_points_at_the_event_and_stores_nothing(any_api):
    head = any_api.deployed().head()
    problem = any_api.events(M, hit(20), hit(1), expect=409)
    assert (problem["code"], problem["errors"][0]["pointer"], any_api.head()) == ("bunker_down", "/events/1", head)


def test_a_retry_is_answered_before_any_check_of_version_or_state(any_api):
    batch = hit(20, id="a", occurred_at="2026-03-14T10:00:00+01:00"), event("time_expired", id="b")
    first = any_api.deployed().events(M, *batch, expected_version=2)
    assert any_api.events(M, *batch, expected_version=2, expect=200) == first


def test_a_retried_deployment_is_recognised_though_the_force_has_changed(api):
    deployment = event("deployment_declared", id="d", player="bo", units=["pike"])
    api.paired().events(M, deployment)
    api.send("PUT", f"{T}/players/bo/force", {"units": [{"chassis": "Wren", "type": "BM", "pv": 9}]}, 200)
    assert api.events(M, deployment, expect=200)["match"]["version"] == 1


def test_a_batch_that_was_partly_stored_is_completed(api):
    seq = api.deployed().seq_of(M, hit(id="a"))
    answer = api.events(M, hit(id="a"), hit(id="b"), hit(id="b"))
    assert [stored["seq"] for stored in answer["events"]] == [seq, seq + 1, seq + 1]


@pytest.mark.parametrize("change", [{"damage": 2}, {"reason": "Other"}, {"occurred_at": "2026-03-14T10:00:00Z"}])
def test_an_id_with_other_content_is_refused(api, change):
    api.deployed().events(M, hit(id="a"))
    assert api.events(M, hit(id="a") | change, expect=409)["code"] == "id_taken"


def test_an_id_belongs_to_its_match(api):
    api.deployed().events(M, hit(id="a"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di", id="a"))
    assert api.events(T, event("player_dropped", player="cy", id="a"))["events"][0]["id"] == "a"


def test_a_stale_version_is_refused(any_api):
    any_api.deployed().events(M, hit(), expected_version=2)
    assert any_api.events(M, hit(), expected_version=2, expect=409)["code"] == "stale_version"
    drop, head = event("player_dropped", player="cy"), any_api.head()
    any_api.events(T, drop, expected_version=head - 1, expect=409)
    assert "match" not in any_api.events(T, drop, expected_version=head)


def test_racing_retries_are_stored_once(any_api):
    any_api.deployed()
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: any_api.send("POST", f"{M}/events", {"events": [hit(id="once")]}), range(6))
    assert sorted(answer.status_code for answer in answers) == [200] * 5 + [201]


def test_a_misspelt_dry_run_is_not_a_real_write(api):
    head = api.deployed().head()
    api.post(f"{M}/events?dryrun=true", {"events": [hit()]}, 422)
    assert api.head() == head


def test_scores_are_plain_json_numbers(api):
    api.paired().events(M, slip("ada", "bo", (4, 137.5), (0, 20.0)))
    assert '"mov":137.5,' in api.fetch(M).text
    assert '"mov":20,' in api.fetch(M).text


def test_the_log_is_read_with_a_cursor(api):
    head = api.deployed().head()
    page = api.get(f"{T}/events?after=2&limit=3")["events"]
    assert [entry["seq"] for entry in page] == [3, 4, 5]
    assert page[1]["prev"] == page[0]["hash"]
    assert [entry["seq"] for entry in api.get(f"{T}/events?match=r1-t1")["events"]] == [head - 1, head]
