import pytest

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


@pytest.mark.parametrize(
    ("spoiled", "style"),
    [("h1", "color: #eee"), ("h1", "opacity: 0.2"), (".card", "background: #333"), ("main", "opacity: 0.2")],
)
def test_text_that_has_passed_fails_once_it_or_its_surroundings_change(device, spoiled, style):
    page = device(None)
    add_axe(page)
    page.goto("/sign-in")
    assert violations(page) == []
    page.locator(spoiled).evaluate("(element, style) => element.style.cssText = style", style)
    assert violations(page)[0].startswith("color-contrast at <h1")
