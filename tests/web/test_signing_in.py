import pytest
from playwright.sync_api import expect

from tests.support.browsing import token
from tests.support.client import ADMIN_TOKEN


@pytest.mark.parametrize(
    ("role", "limits", "first_page"),
    [
        ("admin", {}, "/"),
        ("organiser", {}, "/t/open/console"),
        ("judge", {}, "/t/open/console"),
        ("scorer", {}, "/t/open/slips"),
        ("scorer", {"match": "r1-t1"}, "/t/open/matches/r1-t1/score"),
    ],
)
def test_a_link_signs_its_holder_in_and_leads_to_their_first_page(api, device, role, limits, first_page):
    api.paired()
    page = device(None, at=f"/sign-in#{ADMIN_TOKEN if role == 'admin' else token(api, role, **limits)}")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    expect(page).to_have_url(first_page)
