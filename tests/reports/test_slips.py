import re
from itertools import chain, zip_longest

import pytest

from reports.slips import render_slips
from tests.reports.samples import HEAD, NAMES, SCORING, slips
from tests.support.pdfs import collapsed_pages


@pytest.mark.parametrize(("tables", "pages"), [(1, 1), (3, 1), (4, 2), (7, 3), (8, 3)])
def test_the_piles_of_a_cut_stack_run_in_table_order(tables, pages):
    texts = collapsed_pages(render_slips(slips(NAMES[: 2 * tables])))
    piles = zip_longest(*(re.findall(r"Table (\d+)", text) for text in texts))
    assert len(texts) == pages
    assert [int(table) for table in chain(*piles) if table] == list(range(1, tables + 1))


def test_each_slip_stands_alone():
    sheet = slips(NAMES[:4])
    (text,) = collapsed_pages(render_slips(sheet))
    ties = f"Only if objective points are level Won the roll-off {' '.join(sheet.tie_figures)}"
    panel = f"Winner Objective points MOV Conceded No-show Drop {ties} Signature"
    for slip, printed in zip(sheet.slips, text.split("Table ")[1:], strict=True):
        expected = ["Invented Open", "Round 2 · Bunkers", *SCORING, f"entry 412 · Head hash {HEAD}", sheet.tie_note]
        expected += [f"{player} {panel}" for player in slip.players]
        assert [part for part in expected if part not in printed] == []


def test_a_round_with_no_slips_says_so():
    (text,) = collapsed_pages(render_slips(slips([])))
    assert "no slips" in text
