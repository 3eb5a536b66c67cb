from tests.support.browsing import press, sees, token
from tests.support.client import T
from tests.web.test_guard import Browser, hidden


def test_the_admin_deletes_a_tournament_by_typing_its_name(device, api):
    page = api.registered() and device()
    press(page, "Delete Test Open")
    sees(page, "2 players, its log of 3 entries")
    page.get_by_label("Type its name").fill("Test")
    press(page, "Delete for good")
    sees(page, "nothing was deleted")
    page.get_by_label("Type its name").fill("test open")
    press(page, "Delete for good")
    sees(page, "The tournament is deleted")
    api.get(T, 404)


def test_one_that_has_been_written_to_meanwhile_is_asked_about_again(api):
    admin = Browser(api.registered())
    form = hidden(admin.open("GET T/console/delete")) | {"name": "Test Open"}
    api.post(f"{T}/players", {"name": "Cy"})
    assert "entered meanwhile" in admin.open("POST T/console/delete", form).text
    assert "/delete" not in Browser(api, token(api, "organiser")).open("GET /").text
