import pytest

from service.commands import backups
from service.webhooks.addresses import has_link_local
from service.webhooks.managing import MOST_WEBHOOKS
from tests.support.client import Client, T
from tests.support.games import RULESETS

HOOKS = f"{T}/webhooks"
URL = "http://127.0.0.1:8351/hook"  # no sender runs in these tests


def test_the_secret_is_shown_once_and_a_retry_adds_nothing(any_api):
    api = any_api.registered()
    added = api.post(HOOKS, {"id": "bot", "url": URL})
    assert added.pop("secret").startswith("whsec_")
    assert (added["state"], added["as_of"]) == ("active", api.head())
    assert api.post(HOOKS, {"id": "bot", "url": URL}, 200) == added | {"secret": None}
    assert api.post(HOOKS, {"id": "bot", "url": f"{URL}2"}, 409)["code"] == "id_taken"
    assert api.get(HOOKS) == {"webhooks": [added]}
    api.send("DELETE", f"{HOOKS}/bot", expect=204)
    assert api.get(HOOKS) == {"webhooks": []}
    assert api.post(f"{HOOKS}/bot/resume", None, 404)["code"] == "unknown_webhook"


def test_a_tournament_has_few_and_they_go_with_it(any_api):
    api = any_api.registered().registered(tournament="other")
    for number in range(MOST_WEBHOOKS):
        api.post(HOOKS, {"id": f"h{number}", "url": URL})
    assert api.post(HOOKS, {"url": URL}, 409)["code"] == "too_many_webhooks"
    api.send("DELETE", "/tournaments/other/webhooks/h0", expect=404)
    api.send("DELETE", T, expect=204)
    assert api.registered().get(HOOKS) == {"webhooks": []}


@pytest.mark.parametrize(
    ("urls", "says"),
    [
        ("ftp://bot.example/ file:///hook bot.example/hook //bot.example http:// http://[::1", "http:// or https://"),
        ("http://bot.example:0 http://bot.example:99999 http://bot..example", "http:// or https://"),
        (f"http://bot.example/{'a' * 2000}", "2000"),
        ("http://169.254.7.7/ https://a@169.254.7.7:8/ http://2851997447 http://0xa9.254.7.7", "link-local"),
        ("http://[fe80::7]/ http://[fe80::7%25lo]/ http://[::ffff:169.254.7.7]/", "link-local"),
    ],
    ids=["scheme", "host", "length", "IPv4", "IPv6"],
)
def test_addresses_that_are_refused(api, urls, says):
    api.registered()
    for url in urls.split():
        [fault, *_] = api.post(HOOKS, {"url": url}, 422)["errors"]
        assert (fault["pointer"], says in fault["detail"]) == ("/url", True), url
    assert api.get(HOOKS) == {"webhooks": []}


def test_what_a_name_resolves_to_is_judged_as_a_whole():
    assert not has_link_local(["127.0.0.1", "::1", "192.168.1.9", "10.0.0.9", "fd12::9", "203.0.113.9"])
    assert all(has_link_local(["127.0.0.1", other]) for other in ("169.254.7.7", "fe80::7%lo", "::ffff:169.254.7.7"))


def test_a_hook_is_paused_in_a_backup_and_once_restored(api, open_worker, tmp_path):
    api.registered().post(HOOKS, {"id": "bot", "url": URL})
    backups.back_up(api.service, tmp_path / "backup.db")
    restored = Client(open_worker(f"sqlite:///{tmp_path}/restored.db"))
    with backups.opened_backup(tmp_path / "warledger.db", RULESETS) as crashed:
        backups.restore(restored.service, crashed)
    for copy in (restored, Client(open_worker(f"sqlite:///{tmp_path}/backup.db"))):
        [hook] = copy.get(HOOKS)["webhooks"]
        assert (hook["state"], "backup" in hook["problem"]) == ("paused", True)
        assert copy.post(f"{HOOKS}/bot/resume", None, 200) == api.get(HOOKS)["webhooks"][0]
