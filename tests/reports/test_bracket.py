import re

import pytest

from reports.bracket import render_bracket
from reports.style import WRITING_LINE
from tests.reports.samples import NAMES, bracket
from tests.support.pdfs import collapsed_pages


@pytest.mark.parametrize("players", [2, 4, 8, 16])
def test_up_to_sixteen_players_are_on_one_page(players):
    (text,) = collapsed_pages(render_bracket(bracket(NAMES[:players], played=4)))
    assert all(f"{seed} {name}" in text for seed, name in enumerate(NAMES[:players], start=1))
    assert f"Champion {NAMES[0]}" in text


def test_a_large_bracket_leads_from_page_to_page():
    pages = collapsed_pages(render_bracket(bracket(NAMES[:512], played=9)))
    assert re.findall(r"goes on to page (\d+)", " ".join(pages)) == ["33"] * 16 + ["34"] * 16 + ["35"] * 2
    assert re.findall(r"winners of pages (\d+ \w+ \d+)", " ".join(pages)) == ["1 to 16", "17 to 32", "33 and 34"]
    assert [name for name in NAMES[:512] if name in pages[1]] == NAMES[16:32]
    assert [name for name in NAMES[:512] if name in pages[33]] == NAMES[256:512:16]
    assert ["Champion" in text for text in pages] == [False] * 34 + [True]


@pytest.mark.parametrize(("played", "unknown"), [(0, 3), (1, 1), (2, 0)])
def test_names_not_yet_known_are_lines_to_write_on(calls, played, unknown):
    rules = calls("rule")
    render_bracket(bracket(NAMES[:4], played))
    assert sum(style == WRITING_LINE for style, *_ in rules) == unknown


def test_winners_are_bold(calls):
    writes = calls("write")
    render_bracket(bracket(NAMES[:4], played=1))
    assert [text for text, style, _, _ in writes if style.bold and text in NAMES] == [NAMES[0], NAMES[2]]


def test_a_bracket_with_no_rounds_says_so():
    (text,) = collapsed_pages(render_bracket(bracket(rounds=())))
    assert "Nobody is in the bracket." in text
