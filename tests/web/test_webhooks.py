from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.support.accessibility import add_axe, violations
from tests.support.browsing import press, sees, token
from tests.support.client import M, T, slip
from tests.support.receivers import Receiver, answering


def test_the_admin_adds_pauses_and_deletes_a_hook_and_an_open_console_shows_it_failing(api, device):
    api.paired()
    admin, organiser = device(at="/t/open/console"), device(token(api, "organiser"))
    add_axe(admin)
    press(admin, "Webhooks")
    address = admin.get_by_label("The receiver's address")
    address.fill("bot.example")
    press(admin, "Add")
    sees(admin, "starts with http:// or https://, such as")
    expect(address).to_have_value("bot.example")

    with Receiver(answering(503, Retry_After="300")) as receiver:
        address.fill(receiver.url)
        press(admin, "Add")
        secret = admin.locator("#secret").inner_text()
        assert violations(admin) == []
        press(admin, "Pause")
        expect(admin.locator("#secret")).to_have_count(0)
        api.events(M, slip("ada", "bo"))
        organiser.reload()  # from here on the log stands still

        press(admin, "Resume")
        sees(organiser, "A webhook is failing")
        sees(organiser, "answered with an error (status 503)")
        assert receiver.url not in organiser.content()
        admin.reload()
        press(admin, "Try again now")
        expect(organiser.locator("main")).not_to_contain_text("A webhook")
        _, accepted = receiver.take(2)
        assert Webhook(secret).verify(accepted.body, accepted.headers)["type"] == "result_changed"

    admin.get_by_text("Delete", exact=True).click()
    press(admin, "Yes, delete")
    sees(admin, "The webhook is deleted.")
    assert api.get(f"{T}/webhooks") == {"webhooks": []}
