"""A browser's profile, which is what one phone or laptop has to itself: its cookies, storage and connection."""

# What the browser itself logs for a 4xx page, or for a connection that a test has cut.
EXPECTED_NOISE = "Failed to load resource"
LAPTOP = {"width": 1280, "height": 800}


class Profile:
    """It can be wiped and used again, because starting its process costs more than most tests do."""

    def __init__(self, browser, url, **options):
        self._faults = []
        self.context = browser.new_context(base_url=url, viewport=LAPTOP, **options)
        self.context.on("requestfailed", lambda request: request.url.startswith(url) or self._fault(request.url))
        self.context.on("weberror", lambda error: self._fault(error.error))
        self.context.on(
            "console", lambda line: line.type != "error" or EXPECTED_NOISE in line.text or self._fault(line.text)
        )
        self._idle_tab = self.context.new_page()  # keeps the process alive
        self._idle_tab.goto("/static/icon.svg")

    def _fault(self, fault):
        self._faults.append(fault)

    def wipe(self):
        """Keeps only the cached scripts and styles. Returns what has gone wrong since the last time."""
        for page in self.context.pages:
            if page is not self._idle_tab:
                page.close()
        self.context.set_offline(False)
        self.context.clear_cookies()
        self._idle_tab.evaluate("localStorage.clear()")
        faults, self._faults = self._faults, []
        return faults
