"""The order in which Hebrew and Arabic stand on a page, as Chromium lays it out."""

import pytest
from markupsafe import escape

from reports.text.units import MARKS, as_unit
from service.web.isolating import isolated
from tests.support.browsing import keys, sees
from tests.support.client import M, T, event, slip
from tests.support.directions import ARABIC_REASON, KNOWN, WITH_NAMES, WITH_PROSE, A, B, standing, typed, visible
from tests.web.test_guard import Browser

FROM_THE_LEFT = """(element) => {
  element.style.whiteSpace = "nowrap";
  const found = [], range = new Range(), texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    texts.currentNode.data.split("").forEach((character, at) => {
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + 1);
      const { left, right } = range.getBoundingClientRect();
      found.push([left + right, character]);
    });
  }
  return found.sort(([one], [other]) => one - other).map(([, character]) => character).join("");
}"""
ADD_PARAGRAPHS = """(texts) => document.querySelector("main").replaceChildren(
  ...texts.map((textContent) => Object.assign(document.createElement("p"), { textContent })),
)"""


def shown(locator):
    return [visible(each.evaluate(FROM_THE_LEFT)) for each in locator.all()]


def test_text_from_the_server(browser):
    cases = WITH_NAMES + WITH_PROSE
    with browser.new_page() as page:
        page.set_content(isolated("".join(f"<p>\n  {escape(typed(marked))}\n</p>" for marked in cases)))
        assert shown(page.locator("p")) == list(map(standing, cases))
        assert page.locator("p").all_inner_texts() == list(map(typed, cases))


def test_a_marked_text_is_one_unit_and_its_marks_are_not_copied(browser):
    with browser.new_page() as page:
        page.set_content(
            isolated("".join(f"<p>2 · {as_unit(each)} 4</p><p>2 · <bdi>{each}</bdi> 4</p>" for each in KNOWN))
        )
        twice = [each for each in KNOWN for _ in range(2)]
        assert shown(page.locator("p")) == [standing(f"2 · «{each}» 4") for each in twice]
        assert page.locator("p").all_inner_texts() == [f"2 · {each} 4" for each in twice]


def test_a_venue_and_a_club_are_marked_for_pages_and_for_nothing_else(api, warledger):
    venue, _, club, name, _ = KNOWN
    api.paired(venue=venue).events(M, slip("ada", "bo"))
    api.events(T, event("club_changed", player="ada", club=club), event("player_renamed", player="ada", name=name))
    page = Browser(api).open("GET T/standings").text
    assert [each for each in (venue, club, name) if f'<bdi dir="rtl">{each}</bdi>' not in page] == []
    plain = [api.fetch(path).text for path in (f"{T}/export", f"{T}/standings", f"{T}/standings.csv", f"{M}/replay")]
    plain += page, warledger("standings").output
    assert all(name in text and not set(MARKS) & set(text) for text in plain)


def test_a_reason_is_one_unit_though_it_has_a_latin_word(api, warledger, tmp_path):
    reason = "היחידה Atlas הושמדה בתור 3, ולכן התוצאה תוקנה."
    ruling = api.paired().seq_of(M, slip("ada", "bo", kind="result_ruled", reason=reason))
    api.events(M, event("event_voided", target=ruling, reason=reason))
    api.events(T, event("settings_changed", settings={"half_pv": "up"}, reason=reason))
    for page, times in (("GET M/audit", 2), ("GET T/console/log", 1)):
        text = Browser(api).open(page).text
        assert text.count(f'<bdi dir="rtl">{reason}</bdi>') == text.count("Atlas") >= times
    (log := tmp_path / "open.jsonl").write_bytes(api.fetch(f"{T}/export").data)
    printed = warledger("replay", str(log), "--match", "r1-t1").output
    assert reason in printed
    assert not set(MARKS) & set(printed)


def test_text_from_a_script(device):
    page = device()
    page.evaluate(ADD_PARAGRAPHS, list(map(typed, WITH_NAMES)))
    assert shown(page.locator("main p")) == list(map(standing, WITH_NAMES))


def test_a_day_with_such_names_leaves_what_is_stored_as_it_was_typed(device, api):
    desk = api.registered("") and device(at="/t/open/console/players")
    keys(desk, A, f"{B} <b>")
    sees(desk, "2 players")
    assert shown(desk.locator("#latest")) == [standing(f"«{B}» <b> is added.")]
    players = api.get(f"{T}/players")["players"]
    assert [player["name"] for player in players] == [A, f"{B} <b>"]

    ids = [player["id"] for player in players]
    api.post(f"{T}/rounds", {"scenario": "bunkers", "tables": [ids]})
    api.events(M, slip(*ids, won=(2, 89.5), kind="result_ruled", reason=ARABIC_REASON))
    desk.goto("/t/open/matches/r1-t1/audit")
    assert standing(f"«{A}» 2 OP and 89.5 MOV") in shown(desk.locator(".lead.text"))[0]
    assert shown(desk.locator(".verdict p").last)[0].endswith(standing(f": «{ARABIC_REASON}»"))
    for path in (f"{T}/export", f"{T}/standings.csv", f"{M}/replay"):
        text = api.fetch(path).text
        assert A in text
        assert not {"\u2067", "\u2069"} & set(text)


@pytest.mark.parametrize(
    "html",
    [
        f'<input value="{A} 2 &gt; 1" aria-label="{B}">',
        f'<textarea name="reason">{A} v {B}</textarea>',
        f"<select><option>{A}</option></select>",
        "<p>Ada &amp; Zoë</p>",
    ],
)
def test_what_a_form_sends_back_is_left_alone(html):
    assert isolated(html) == html


@pytest.mark.parametrize("tag", ["title", 'option value="a"', 'text x="0"'])
def test_where_no_element_may_stand_characters_isolate(tag):
    assert isolated(f"<{tag}>{A} &lt;2") == f"<{tag}>\u2067{A} &lt;2\u2069"


def test_text_stays_text():
    assert isolated(f"<p>{A} &lt;b&gt; &amp;lt;</p>") == (
        f'<p><bdi dir="ltr"><bdi dir="rtl">{A}</bdi> &lt;b&gt; &amp;lt;</bdi></p>'
    )
