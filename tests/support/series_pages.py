"""Using the pages of a campaign or a battle."""

import re

from tests.support.browsing import confirm, press


def fill(page, **fields):
    """By the start of each label."""
    for label, value in fields.items():
        field = page.get_by_label(re.compile("^" + label.replace("_", " "), re.IGNORECASE)).first
        field.select_option(label=value) if field.evaluate("e => e.tagName") == "SELECT" else field.fill(str(value))


def act(page, title, reason="", **fields):
    """A judge's form, through its preview."""
    press(page, title)
    fill(page, **fields)
    if fields:
        press(page, "Show the effect")
    confirm(page, reason)


def own_phone(device, api, tournament, player, at=None):
    token = api.post(f"{tournament}/tokens", {"role": "player", "player": player, "name": player.title()})["token"]
    if at:
        return device(token, width=360, at=at)
    page = device(None, width=360, at=f"/sign-in#{token}")
    page.wait_for_url("**/me")
    return page


def row(page, name):
    return page.locator("form.line").filter(has=page.get_by_text(name, exact=True))


def tap(page, name, label):
    """With a key, since a second click on one spot so soon would be taken for a double tap."""
    (row(page, name) if name else page).get_by_role("button", name=label, exact=True).press("Enter")
