"""Real servers, posting to receivers on loopback."""

import signal
import sys
from datetime import timedelta

import pytest
from standardwebhooks import Webhook

from service.webhooks.attempt import TRY_SECONDS
from service.webhooks.sender import Sender
from tests.support.client import M, T, event, hit, slip, void
from tests.support.forking import COMMAND, ForkedServer
from tests.support.games import GAMES
from tests.support.processes import Server
from tests.support.receivers import Receiver, answering, hanging, until

HOOKS = f"{T}/webhooks"
AS_ON_WINDOWS = "from service import main, server; server.serve = server.serve_with_waitress; main.main()"
EACH_SERVER = pytest.mark.parametrize("script", [COMMAND, AS_ON_WINDOWS], ids=["gunicorn", "one process"])


def won_by(winner):
    """A ruling, since a match takes any number of those."""
    return slip(winner, "bo" if winner == "ada" else "ada", kind="result_ruled", reason="On a second look")


def hook_on(api, receiver, name="bot"):
    return api.post(HOOKS, {"id": name, "url": f"{receiver.url}?key=private-key"})


def state_of(api, name="bot"):
    return next(hook for hook in api.get(HOOKS)["webhooks"] if hook["id"] == name)


def caught_up(api):
    return until(lambda: state_of(api)["as_of"] == api.head())


def notices_for(api, hook):
    return api.get(f"{T}/feed?after={hook['as_of']}")["notices"]


def sending(api):
    """The sender of one more worker, in this process."""
    return Sender(api.service, GAMES.announcers).running()


@EACH_SERVER
def test_each_later_notice_is_signed_retried_and_in_order(any_api, database_url, tmp_path, script):
    api = any_api.deployed()
    with Receiver(204, 204, 500) as receiver, ForkedServer(database_url, tmp_path, script=script) as server:
        hook = hook_on(api, receiver)
        api.events(M, hit(), slip("ada", "bo"))
        api.events(T, event("round_cancelled", round=1, reason="Fire alarm"))  # two notices of one seq
        *accepted, refused, retried = receiver.take(4)
        caught_up(api)
        assert receiver.deliveries.empty()
    verified = [Webhook(hook["secret"]).verify(each.body, each.headers) for each in (*accepted, retried)]
    assert verified == notices_for(api, hook)
    assert (refused.id, refused.body) == (retried.id, retried.body)
    assert len({each.id for each in (*accepted, retried)}) == 3
    assert (state_of(api)["state"], state_of(api)["problem"]) == ("active", None)
    log = server.log.read_text()
    assert "status 500" in log
    assert [word for word in ("private-key", receiver.url, hook["secret"], "Traceback") if word in log] == []


def test_a_kill_in_mid_delivery_loses_nothing(any_api, database_url, tmp_path):
    api = any_api.paired()
    with Receiver(204, hanging) as receiver:
        hook = hook_on(api, receiver)
        with ForkedServer(database_url, tmp_path):
            api.events(M, won_by("ada"), won_by("bo"), won_by("ada"))
            first, cut_short = receiver.take(2)
        later = api.service.now() + timedelta(minutes=1)  # when the dead server's lease has run out
        api.service.now = lambda: later
        with sending(api):
            again, last = receiver.take(2)
    assert again.id == cut_short.id
    assert [each.notice for each in (first, again, last)] == notices_for(api, hook)


def test_two_servers_send_each_notice_once(any_api, database_url, tmp_path):
    def slowly(handler):
        handler.server.closing.wait(1.5)  # while every other worker looks for work
        answering(204)(handler)

    api = any_api.paired()
    with Receiver(slowly) as receiver, ForkedServer(database_url, tmp_path), ForkedServer(database_url, tmp_path):
        hook, sent = hook_on(api, receiver), []
        for _ in range(5):
            api.events(M, void(api.seq_of(M, slip("ada", "bo"))))
            sent += receiver.take(2)
        caught_up(api)
        assert receiver.deliveries.empty()
    assert [each.notice for each in sent] == notices_for(api, hook)


@EACH_SERVER
def test_a_dead_receiver_holds_up_no_request_no_other_receiver_and_no_stop(api, sqlite_url, tmp_path, script):
    api.paired()
    server = Server(sqlite_url, tmp_path, command=(sys.executable, "-c", script))
    with Receiver(*[hanging] * 9) as dead, Receiver() as alive, server:
        for number in range(9):
            hook_on(api, dead, f"dead-{number}")
        hook_on(api, alive)
        api.events(M, slip("ada", "bo"))
        dead.take(9)
        assert server.send("POST", f"/api/v1{M}/events", {"events": [won_by("bo")]}).status == 201
        assert [each.notice["data"]["winner"] for each in alive.take(2)] == ["ada", "bo"]
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(TRY_SECONDS) == 0
    assert {hook["failures"] for hook in api.get(HOOKS)["webhooks"]} == {0}  # all this was within their first try


def test_a_paused_hook_is_sent_what_it_missed_once_resumed(api):
    with Receiver() as paused, Receiver() as other, sending(api.paired()):
        hook = hook_on(api, paused)
        hook_on(api, other, "other")
        assert api.post(f"{HOOKS}/bot/pause", None, 200)["state"] == "paused"
        for winner in ("ada", "bo"):
            api.events(M, won_by(winner))
            other.take()
        assert paused.deliveries.empty()
        api.post(f"{HOOKS}/bot/resume", None, 200)
        assert [each.notice for each in paused.take(2)] == notices_for(api, hook)


def test_hooks_that_share_a_page_each_get_only_what_came_after_them(api):
    with Receiver() as early, Receiver() as late:
        first = hook_on(api.paired(), early)
        api.events(M, won_by("ada"))
        second = hook_on(api, late, "other")
        api.events(M, won_by("bo"))
        with sending(api):
            assert [each.notice for each in early.take(2)] == notices_for(api, first)
            assert [each.notice for each in late.take()] == notices_for(api, second)


def test_a_receiver_may_ask_for_time_or_say_that_it_is_gone(api):
    with Receiver(answering(503, Retry_After="200"), 410) as receiver, sending(api.paired()):
        hook_on(api, receiver)
        api.events(M, slip("ada", "bo"))
        until(lambda: state_of(api)["state"] == "failing")
        assert state_of(api)["retry_at"] > (api.service.now() + timedelta(seconds=100)).isoformat()
        api.post(f"{HOOKS}/bot/resume", None, 200)
        until(lambda: state_of(api)["state"] == "paused")
        assert "410" in state_of(api)["problem"]


def test_a_clock_that_is_set_back_does_not_stall_a_hook(api):
    with Receiver(answering(503, Retry_After="200")) as receiver, sending(api.paired()):
        hook_on(api, receiver)
        api.events(M, slip("ada", "bo"))
        until(lambda: state_of(api)["state"] == "failing")
        earlier = api.service.now() - timedelta(days=1)
        api.service.now = lambda: earlier
        caught_up(api)


def test_deleting_a_hook_ends_its_deliveries(api):
    def deleting(handler):
        api.send("DELETE", f"{HOOKS}/bot", expect=204)
        answering(204)(handler)

    with Receiver(deleting) as deleted, Receiver() as other, sending(api.paired()):
        hook_on(api, deleted)
        api.events(M, won_by("ada"), won_by("bo"))
        deleted.take()
        hook_on(api, other, "other")
        api.events(M, won_by("ada"))
        other.take()
    assert deleted.deliveries.empty()
