"""A phone on the scoring page of match `M`."""

from tests.support.browsing import press, settled, token
from tests.support.client import M, T

SCORING_PAGE = "/t/open/matches/r1-t1/score"


def phone_at_table(device, api, secret=None):
    page = device(secret or token(api, "scorer", match="r1-t1"), width=360)
    assert page.url.endswith(SCORING_PAGE)
    return page


def two_phones(device, api):
    """Both players have scanned the same slip."""
    secret = token(api, "scorer", match="r1-t1")
    return phone_at_table(device, api, secret), phone_at_table(device, api, secret)


def pause(page):
    """Moves the page's clock on, so that the next press is no double tap."""
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 1000; }")


def queue_up(page, *names):
    for name in names:
        pause(page)
        press(page, name)


def tap(page, *names):
    for name in names:
        queue_up(page, name)
        settled(page)


def hit(page, damage, bunker="Bo's bunker 1"):
    pause(page)
    field = page.get_by_role("group", name=bunker).get_by_label("Damage")
    field.fill(str(damage))
    field.press("Enter")


def time_is_up(page):
    queue_up(page, "Time is up", "End the match")


def take_back(page, text):
    pause(page)
    page.locator("#recent li", has_text=text).get_by_role("button").first.click()


def actions(api):
    """What is stored after the deployments."""
    return [(entry["type"], *entry["payload"].values()) for entry in api.get(f"{T}/events?match=r1-t1")["events"][2:]]


def points(api):
    return tuple(score["objective_points"] for score in api.get(M)["scores"].values())
