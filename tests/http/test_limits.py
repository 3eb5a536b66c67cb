from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

from service.commands import limits
from service.domain.refusals import refusal_of
from service.http import throttles
from tests.support.browsing import token
from tests.support.client import M, T, event, slip, void

IDLE = event("objective_contested", marker=1)


def test_a_batch_has_at_most_a_thousand_events(api):
    api.deployed("domination").events(M, *[IDLE] * limits.BATCH_EVENTS)
    assert "1000" in api.events(M, *[IDLE] * (limits.BATCH_EVENTS + 1), expect=422)["detail"]


def test_a_scorer_cannot_grow_a_match_without_bound_and_a_judge_can_still_end_it(api):
    api.deployed("domination")
    scorer, judge = (api.using(token(api, role)) for role in ("scorer", "judge"))
    scorer.events(M, *[IDLE] * 1000)
    last = scorer.events(M, *[IDLE] * 998)["events"][-1]["seq"]
    for more in (IDLE, void(last)):
        assert scorer.events(M, more, expect=409)["code"] == "match_full"
    for _ in range(8):
        judge.events(M, *[IDLE] * 1000)
    assert judge.events(M, IDLE, expect=409)["code"] == "match_full"
    assert judge.events(M, slip("ada", "bo"))["match"]["winner"] == "ada"


def test_a_scorers_batch_undoes_only_so_many(api):
    scorer = api.using(token(api.deployed("domination"), "scorer"))
    undos = [void(stored["seq"]) for stored in reversed(scorer.events(M, *[IDLE] * 21)["events"])]
    assert scorer.events(M, *undos, expect=409)["code"] == "too_many_undos"
    scorer.events(M, *undos[:20])


def test_a_tournament_has_at_most_4096_players(api):
    api.registered("")
    for sheet in "AB":
        api.post(f"{T}/players/import", "\n".join(["Name", *(f"Player {sheet}{n}" for n in range(2048))]).encode())
    assert api.post(f"{T}/players", {"name": "One More"}, 409)["code"] == "tournament_full"


def test_guessing_is_throttled_without_locking_out_the_rest_of_the_hall(api):
    judge = api.using(token(api.registered(), "judge"))
    api.service.admin_token = "guessable"
    assert {api.using("revoked").send("GET", T).status_code for _ in range(50)} == {401}
    statuses = [api.using(f"guess-{n}").send("GET", T).status_code for n in range(throttles.WRONG_TOKENS_A_MINUTE)]
    assert statuses == [401] * 29 + [429]
    assert api.using("guessable").fetch(T, 429).headers["Retry-After"] == "60"
    judge.get(f"{T}/events")
    api.using(None).get(T)


def test_the_memory_of_guessers_is_bounded():
    wrong = throttles.Throttles().wrong_tokens
    for guess in range(100):
        wrong.use("first", guess)
    assert refusal_of(wrong.require, "first").code == "too_many_wrong_tokens"
    for address in range(throttles.ADDRESSES_REMEMBERED):
        wrong.use(str(address), "guess")
    assert refusal_of(wrong.require, "first") is None


def test_costly_public_reads_wait_in_a_short_line(api):
    public, costly = (
        api.deployed("domination").using(None),
        (f"{T}/standings.pdf", f"{T}/standings?as_of=3", f"{T}/standings.csv"),
    )
    with ThreadPoolExecutor(12) as pool:
        with api.app.extensions["throttles"].costly.turn():  # a printout that takes its time
            reads = [pool.submit(public.send, "GET", path) for path in costly * 4]
            turned_away = [read.result() for read in islice(as_completed(reads, 30), 5)]
            assert [(answer.status_code, answer.headers["Retry-After"]) for answer in turned_away] == [(429, "2")] * 5
            public.post("/forces/check", b"Unit,Type,PV\nPike,BM,41\n", 429)
            api.events(M, IDLE)
            api.fetch(f"{T}/standings.pdf")
            public.get(f"{T}/standings")
        assert sorted(read.result().status_code for read in reads) == [200] * 7 + [429] * 5


def test_a_form_with_too_many_fields_is_refused_before_it_is_parsed(api):
    answer = api.app.test_client().post("/sign-in", data="a=1&" * 20_000, mimetype="application/x-www-form-urlencoded")
    assert (answer.status_code, "20,000 fields" in answer.text) == (413, True)
