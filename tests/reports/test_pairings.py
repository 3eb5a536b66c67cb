import re
from dataclasses import replace

import pytest

from reports.pairings import render_pairings
from reports.sheet import Paper
from tests.reports.samples import LONG, NAMES, SCORING, pairings
from tests.support.pdfs import collapsed_pages


def test_a_small_round_has_both_lists_on_one_page():
    (text,) = collapsed_pages(render_pairings(pairings(["Bo Ward", "Ada Kell", "Cy Dunn"])))
    assert "By table Table Player Opponent Why 1 Bo Ward v Ada Kell Level on 2 wins Bye Cy Dunn Lowest" in text
    assert "By name A – C Table Player 1 Ada Kell against Bo Ward 1 Bo Ward against Ada Kell" in text


def test_in_a_larger_round_each_page_has_one_list_and_the_scoring():
    pages = collapsed_pages(render_pairings(pairings(NAMES[:54])))
    assert [text.count("Level on") + text.count("Paired down") for text in pages] == [14, 13, 0, 0]
    assert ["By name" in text for text in pages] == [False] * 2 + [True] * 2
    assert all(SCORING[1] in text for text in pages)
    assert {" ".join(pages).count(name) for name in NAMES[:54]} == {3}


@pytest.mark.parametrize("paper", Paper)
def test_forty_one_players_take_two_pages_and_the_round_is_the_largest_thing(calls, paper):
    writes = calls("write")
    assert len(collapsed_pages(render_pairings(pairings(NAMES[:41], tournament=LONG), paper))) == 2
    assert max(writes, key=lambda write: write[1].size)[0] == "Round 2 of 5"


@pytest.mark.parametrize("paper", Paper)
def test_forty_namesakes_have_their_clubs_and_still_take_two_pages(paper):
    sheet, club = pairings(NAMES[:40]), "Kestworth and District Wargames Society"
    sheet = replace(sheet, by_name=tuple(replace(line, club=club) for line in sheet.by_name))
    assert [text.count(club) for text in collapsed_pages(render_pairings(sheet, paper))] == [0, 40]


def test_pages_that_share_a_letter_give_as_many_as_tell_them_apart():
    names = [f"{start} {number}" for start in ("Ada", "Kate", "Kim", "Zed") for number in range(15)]
    pages = collapsed_pages(render_pairings(pairings(names)))
    assert re.findall(r"By name (.*?) Table", " ".join(pages)) == ["A – Ka", "Ki – Z"]


def test_a_page_that_ends_within_a_long_surname_gives_the_initial_too():
    names = [f"Vandenberghe, {given} {number}" for given in ("Ada", "Ray") for number in range(30)]
    pages = collapsed_pages(render_pairings(pairings(names)))
    assert re.findall(r"By name (.*?) Table", " ".join(pages)) == ["V – Vandenberghe, A", "Vandenberghe, R – V"]


def test_a_long_surname_is_made_smaller_and_not_broken(calls):
    writes, surname = calls("write"), "Wolfeschlegelsteinhausenbergerdorff-Ashby"
    render_pairings(pairings([f"Hubert {surname}", "Bo Ward"]))
    assert [surname in text for text, *_ in writes if "Wolfe" in text] == [True] * 3


def test_a_round_with_no_pairings_says_so():
    (text,) = collapsed_pages(render_pairings(pairings([])))
    assert "Nobody is paired." in text
