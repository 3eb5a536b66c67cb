from reports.pairings import render_pairings
from tests.reports.reading import collapsed_pages
from tests.reports.samples import NAMES, SCORING, pairings


def test_a_small_round_has_both_lists_on_one_page():
    (text,) = collapsed_pages(render_pairings(pairings(["Bo Ward", "Ada Kell", "Cy Dunn"])))
    assert "By table Table Player Opponent Why 1 Bo Ward Ada Kell Level on 2 wins Bye Cy Dunn Lowest" in text
    assert "By name Table Player Opponent 1 Ada Kell Bo Ward 1 Bo Ward Ada Kell Bye Cy Dunn" in text


def test_in_a_larger_round_each_page_has_one_list_and_the_scoring():
    pages = collapsed_pages(render_pairings(pairings(NAMES[:50])))
    assert ["By table" in text for text in pages] == [True] * 2 + [False] * 3
    assert ["By name" in text for text in pages] == [False] * 2 + [True] * 3
    assert all(SCORING[1] in text for text in pages)
    assert {" ".join(pages).count(name) for name in NAMES[:50]} == {3}


def test_a_round_with_no_pairings_says_so():
    (text,) = collapsed_pages(render_pairings(pairings([])))
    assert "Nobody is paired." in text
