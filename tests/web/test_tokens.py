"""The Tokens page, in a browser."""

from playwright.sync_api import expect

from service.commands.access import ADMIN
from service.commands.tokens import issue_slip_codes
from tests.support.browsing import press, sees, token
from tests.support.client import T

TOKENS = "/t/open/console/tokens"


def live(api):
    return sorted(held["name"] for held in api.get(f"{T}/tokens")["tokens"] if not held["revoked_at"])


def test_revoking_asks_first_says_whose_and_is_not_offered_for_ones_own(device, api):
    token(api.registered(), "judge")
    page = device(token(api, "organiser"), at=TOKENS)
    expect(page.get_by_role("row", name="The organiser")).to_contain_text("You")
    page.get_by_text("Revoke", exact=True).click()
    sees(page, "The judge will be signed out.")
    assert live(api) == ["The judge", "The organiser"]
    press(page, "Yes, revoke")
    sees(page, "Revoked: The judge.")
    assert live(api) == ["The organiser"]


def test_the_codes_of_one_print_are_revoked_together(device, api):
    api.paired()
    for _ in range(2):
        issue_slip_codes(api.service, ADMIN, "open", {"r1-t1": "Table 1", "r1-t2": "Table 2"})
    page = device(at=TOKENS)
    page.get_by_text("Codes on printed slips").click()
    page.get_by_text("Revoke all 2").last.click()
    press(page, "Yes, revoke")
    sees(page, "Revoked: the 2 codes of that print.")
    assert live(api) == ["Table 1 (print 2)", "Table 2 (print 2)"]


def test_a_link_that_no_other_device_can_follow_says_so(device, api):
    api.registered()
    page = device(at=TOKENS)
    page.get_by_label("Holder's name").fill("Jo")
    press(page, "Issue")
    sees(page, "Other devices cannot reach this laptop")


def test_two_tokens_of_one_name_are_told_apart(device, api):
    api.registered()
    page = device()
    for label in ("Jo", "Jo (2)"):
        page.goto(TOKENS)
        page.get_by_label("Holder's name").fill("Jo")
        press(page, "Issue")
        sees(page, f"{label} can now sign in")
    page.get_by_role("row", name="Jo (2)").get_by_text("Revoke", exact=True).click()
    press(page, "Yes, revoke")
    sees(page, "Revoked: Jo (2).")
    held = api.get(f"{T}/tokens")["tokens"]
    assert [(each["name"], bool(each["revoked_at"])) for each in held] == [("Jo", False), ("Jo", True)]
