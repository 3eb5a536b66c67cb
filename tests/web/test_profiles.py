"""The tests of pages rely on a profile to notice faults, and to carry nothing over from one test to the next."""

import socket

import pytest

from tests.support.client import ADMIN_TOKEN
from tests.support.profiles import Profile


@pytest.fixture
def profile(browser, site):
    opened = Profile(browser, site.url)
    yield opened
    opened.context.close()


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1"])
def test_a_script_error_and_a_request_to_another_address_are_faults(profile, host):
    page = profile.context.new_page()
    page.goto("/")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('Broken'); })")
    with socket.create_server(("127.0.0.1", 0)) as other, page.expect_event("requestfailed") as failed:
        elsewhere = f"http://{host}:{other.getsockname()[1]}/"
        page.evaluate("(address) => { location = address; }", elsewhere)
    assert failed.value.failure == "net::ERR_NAME_NOT_RESOLVED"
    assert list(map(str, profile.wipe())) == ["Broken", elsewhere]
    assert profile.wipe() == []


def test_a_wiped_profile_is_signed_out_online_and_has_nothing_stored(profile):
    page = profile.context.new_page()
    page.request.post("/sign-in", form={"token": ADMIN_TOKEN})
    page.goto("/")
    page.evaluate("localStorage.setItem('phone', 'mine')")
    profile.context.set_offline(True)
    assert profile.context.cookies()

    profile.wipe()
    (fresh := profile.context.new_page()).goto("/")
    assert (page.is_closed(), profile.context.cookies(), fresh.evaluate("localStorage.length")) == (True, [], 0)


def test_a_tab_is_used_again_unless_it_was_changed_for_good(profile):
    first = profile.first_tab(360)
    first.goto("/")
    profile.wipe()
    assert (profile.first_tab(1280), first.url, first.evaluate("innerWidth")) == (first, "about:blank", 1280)

    first.add_init_script("window.changed = true")
    profile.wipe()
    (second := profile.first_tab(360)).goto("/")
    assert (first.is_closed(), second.evaluate("window.changed")) == (True, None)
