"""A real server, and Chromium on it.

Any script error, policy violation or request to another host fails the test, and so does a log that does not verify.
"""

import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from service.commands.maintenance import tournament_ids
from service.commands.verifying import verify_stored
from tests.support.client import ADMIN_TOKEN
from tests.support.forking import ForkedServer
from tests.support.profiles import Profile
from tests.support.shared_database import SharedDatabase

# The headless shell is Chromium without tabs and toolbars, and takes less than half of the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
SWITCHES = [
    # A page here lives for a second or two. New frames for each, and optimising its scripts, would add a third.
    "--disable-features=RenderDocument",
    "--js-flags=--max-opt=1",
    "--renderer-process-limit=1",  # a new tab joins its profile's process
]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser(_lasting_server):
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    # So that a request to any other address fails, which a profile notices.
    only_the_server = f"--host-resolver-rules=MAP 127.0.0.1:{_lasting_server.port} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*SWITCHES, only_the_server])


@pytest.fixture(scope="session")
def _lasting_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with closing(SharedDatabase(folder)) as shared, ForkedServer(shared.url, folder, "--workers", "1") as server:
        server.shared = shared
        yield server


@pytest.fixture
def site(_lasting_server):
    """The server that the browser uses, with an empty database.

    One serves all of a process's tests in turn, and its throttles carry over. Test those through `api`.
    """
    server = _lasting_server
    server.shared.empty()
    server.log.write_bytes(b"")
    yield server
    if server.process.poll() is not None:
        server.start().ready()


@pytest.fixture(scope="session")
def _wiped_profiles():
    return []


@pytest.fixture
def device(browser, site, api, _wiped_profiles):
    """device() is the organiser's laptop; device(token, width=360) somebody's phone; device(None) a player's.

    It opens the page `at`, or else the one that signing in leads to.
    """
    plain, special = [], []

    def open_(token=ADMIN_TOKEN, width=1280, at=None, **options):
        profile = _wiped_profiles.pop() if _wiped_profiles and not options else Profile(browser, site.url, **options)
        (special if options else plain).append(profile)
        page = profile.first_tab(width)
        if token:  # the form is posted without loading its page, which has tests of its own
            signed_in = page.request.post("/sign-in", form={"token": token}, max_redirects=0)
            assert page.context.cookies()
            at = at or signed_in.headers["location"]
        if at:
            assert page.goto(at).ok
        return page

    yield open_
    faults = [fault for profile in plain + special for fault in profile.wipe()]
    _wiped_profiles += plain
    for profile in special:
        profile.context.close()
    assert faults == []
    assert "Traceback" not in site.log.read_text()
    for tournament in tournament_ids(api.service):
        assert verify_stored(api.service, tournament).faults == []
