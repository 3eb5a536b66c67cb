from tests.support.accessibility import add_axe, violations


def test_the_check_finds_a_missing_label_and_pale_text(device):
    page = device(None)
    add_axe(page)
    page.goto("/sign-in")
    assert violations(page) == []
    page.locator("main").evaluate("main => main.append(document.createElement('input'))")
    page.locator("h1").evaluate("heading => heading.style.color = '#eee'")
    assert [found.split()[0] for found in violations(page)] == ["color-contrast", "label"]
    assert [found.split()[0] for found in violations(page, runOnly=["color-contrast"])] == ["color-contrast"]
