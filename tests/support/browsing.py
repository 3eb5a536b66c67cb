from playwright.sync_api import expect

from tests.support.client import T
from tests.support.receivers import until


def press(page, name):
    page.get_by_role("link", name=name, exact=True).or_(page.get_by_role("button", name=name, exact=True)).first.click()
    page.wait_for_load_state()


def sees(page, text):
    expect(page.locator("main")).to_contain_text([text])  # without the list, each try describes the whole page


def settled(page):
    """No tap waits on a scoring page, and it shows all that were sent."""
    page.locator("#queue", has_not_text="waiting").wait_for(state="attached")
    page.locator("#behind").wait_for(state="hidden")


def new_tab(page):
    """On the same device, so as wide as `page`."""
    tab = page.context.new_page()
    tab.set_viewport_size(page.viewport_size)
    return tab


def wake(page):
    """As when a phone's screen comes on: the page catches up now, rather than at its next poll."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return page


def go_offline(page):
    """As `set_offline`, but no answer reaches the page afterwards. Chromium tells the page before it cuts the line."""
    page.context.set_offline(True)
    until(lambda: page.evaluate("fetch('/healthz', { cache: 'no-store' }).then(() => false, () => true)"))
    wake(page)  # a page ignores the answer to any poll but its latest


def confirm(page, reason=""):
    page.get_by_label("Reason").fill(reason)
    press(page, "Confirm")
    expect(page.locator("#done")).to_be_visible()


def keyboard_of(page):
    """A browser gives a field its `autofocus` only with the first frame, which can come after the page has loaded."""
    page.evaluate("document.activeElement !== document.body || new Promise(requestAnimationFrame)")
    return page.keyboard


def keys(page, *typed):
    """Types each and then Enter, without waiting for any answer."""
    keyboard_of(page)
    for text in typed:
        page.keyboard.type(str(text))
        page.keyboard.press("Enter")


def token(api, role, **limits):
    return api.post(f"{T}/tokens", {"role": role, "name": f"The {role}", **limits})["token"]


def intercept(page, pattern, handler):
    """As `page.route`, but in force on return. Chromium tells a loaded page of it late, so a quick request can pass."""
    page.route(pattern, handler)
    page.route("**/intercepted", lambda route: route.fulfill(status=204))
    until(lambda: page.evaluate("fetch('/intercepted').then((answer) => answer.status)") == 204)
