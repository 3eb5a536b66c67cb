"""A browser's profile, which is what one phone or laptop has to itself: its cookies, storage and connection."""

from contextlib import suppress
from functools import partial

from playwright.sync_api import Error

# What the browser itself logs for a 4xx page, or for a connection that a test has cut.
EXPECTED_NOISE = "Failed to load resource"
# What these do to a tab outlasts its page, so that tab is not used again.
LASTING_CHANGES = ("add_init_script", "emulate_media", "on", "once", "route", "set_extra_http_headers")


class Profile:
    """It can be wiped and used again, because starting its process costs more than most tests do."""

    def __init__(self, browser, url, **options):
        self._faults, self._reusable_tab = [], None
        self.context = browser.new_context(base_url=url, **options)
        self.context.on("requestfailed", lambda request: request.url.startswith(url) or self._fault(request.url))
        self.context.on("weberror", lambda error: self._fault(error.error))
        self.context.on(
            "console", lambda line: line.type != "error" or EXPECTED_NOISE in line.text or self._fault(line.text)
        )
        self._idle_tab = self.context.new_page()  # keeps the process alive
        self._idle_tab.goto("/static/icon.svg")

    def _fault(self, fault):
        self._faults.append(fault)

    def first_tab(self, width):
        if (tab := self._reusable_tab) is None:
            tab = self._reusable_tab = self.context.new_page()
            for name in LASTING_CHANGES:
                setattr(tab, name, partial(self._change_for_good, getattr(tab, name)))
        if tab.viewport_size != (size := {"width": width, "height": 800}):
            tab.set_viewport_size(size)
        return tab

    def _change_for_good(self, change, *arguments, **options):
        self._reusable_tab = None
        return change(*arguments, **options)

    def wipe(self):
        """Keeps only the cached scripts and styles. Returns what has gone wrong since the last time."""
        tab, self._reusable_tab = self._reusable_tab, None
        if tab:
            with suppress(Error):  # the test closed it, or its page was leaving too
                tab.goto("about:blank")
                self._reusable_tab = tab
        for page in self.context.pages:
            if page not in (self._idle_tab, self._reusable_tab):
                page.close()
        self.context.set_offline(False)
        self.context.clear_cookies()
        self._idle_tab.evaluate("localStorage.clear()")
        faults, self._faults = self._faults, []
        return faults
