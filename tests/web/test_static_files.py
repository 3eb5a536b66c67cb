import re

from service.web.static_files import FOR_GOOD, digest_of


def fetched(api, address):
    with api.app.test_client().get(address) as answer:
        return answer.status_code, answer.headers["Cache-Control"], answer.data


def test_a_file_is_kept_only_under_the_address_that_this_version_gives_it(api):
    addresses = re.findall(r'"/static/(@\w+)/([^"]+)"', api.paired().app.test_client().get("/t/open").text)
    assert {"site.js", "base.css", "odyssey/odyssey.js"} <= {name for _, name in addresses}
    for digest, name in addresses:
        status, caching, content = fetched(api, f"/static/{name}")
        assert (status, caching) == (200, "no-cache")
        assert fetched(api, f"/static/{digest}/{name}") == (200, FOR_GOOD, content)
        assert fetched(api, f"/static/@earlier/{name}") == (200, "no-cache", content)
        assert fetched(api, f"/static/{digest}/no-{name}")[:2] == (404, "no-store")


def test_a_change_to_any_file_changes_the_addresses(tmp_path):
    for version in ("one", "two"):
        (tmp_path / version / "scoring").mkdir(parents=True)
        (tmp_path / version / "scoring" / "tap.js").write_text(version)
    assert digest_of(tmp_path / "one") != digest_of(tmp_path / "two")


def test_a_second_page_asks_for_no_script_or_style(api, browser, site):
    api.paired()
    with browser.new_page(base_url=site.url) as page:  # a device may have them from an earlier test
        page.goto("/t/open")
        page.goto("/t/open/standings")
        loaded = page.evaluate("performance.getEntriesByType('resource').map(file => [file.name, file.transferSize])")
    sizes = [size for name, size in loaded if name.endswith((".js", ".css"))]
    assert (len(sizes) > 5, set(sizes)) == (True, {0})
