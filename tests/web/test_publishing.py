"""From the console to a site that opens from a folder, in a real browser."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.browsing import press, sees
from tests.support.client import M, T, slip


def test_the_organiser_copies_the_summary_and_opens_the_downloaded_site(api, device, browser, tmp_path):
    api.paired().events(M, slip("ada", "bo"))
    console = device(permissions=["clipboard-read", "clipboard-write"], at="/t/open/console")
    for name in ("Publish", "Top 3", "Copy the text"):
        press(console, name)
    sees(console, "Copied.")
    assert console.evaluate("navigator.clipboard.readText()") == api.fetch(f"{T}/summary.txt?top=3").text
    with console.expect_download() as download:
        press(console, "Download the site")
    ZipFile(download.value.path()).extractall(folder := tmp_path / "club site" / "2031")

    with browser.new_context(viewport={"width": 360, "height": 800}, java_script_enabled=False) as context:
        asked, phone = [], context.new_page()
        phone.on("request", lambda request: asked.append(request.url))
        phone.on("requestfailed", lambda request: asked.append(f"failed: {request.url}"))
        phone.goto((folder / "index.html").as_uri())
        for name in ("Ada", "Their list", "Players", "Rounds"):
            press(phone, name)
        phone.get_by_role("link", name="Table 1").click()
        sees(phone, "Ada")
        expect(phone.locator(".top nav")).to_have_css("display", "flex")
    assert [url for url in asked if not url.startswith(folder.as_uri())] == []
