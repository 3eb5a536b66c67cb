"""A row of the standings: its note, its club, and its rounds of the cut."""

from dataclasses import replace

import pytest

from reports.sheet import Paper
from reports.standings import render_standings
from reports.text.wrapping import width_of
from tests.reports.samples import NAMES, final, standings
from tests.support.pdfs import collapsed_pages

CLUB = "Kestworth & District Wargames Society"


def changed(sheet, *changes):
    """The sheet with each of its first lines changed so."""
    first = (replace(line, **change) for line, change in zip(sheet.lines, changes, strict=False))
    return replace(sheet, lines=(*first, *sheet.lines[len(changes) :]))


@pytest.mark.parametrize(
    ("note", "is_beside"), [("seed 1", True), ("seed 8, steps in for Venkatanarasimha Rajuvaripeta", False)]
)
def test_a_note_is_bold_and_in_one_piece_beside_the_name_or_under_the_row(calls, note, is_beside):
    writes = calls("write")
    render_standings(changed(standings(NAMES[:4], 5), {"note": note, "faction": "Mercenary", "club": CLUB}))
    written = {text: (style, baseline) for text, style, _, baseline in writes}
    assert written[note][0].bold
    assert (written[note][1] == pytest.approx(written[NAMES[0]][1])) == is_beside


def test_among_the_entrants_only_what_needs_seeing_to_is_bold(calls):
    writes = calls("write")
    notes = {"note": "list legal"}, {"note": "no list", "setbacks": ("no list",)}
    render_standings(changed(standings(NAMES[:2], 0, is_ranked=False), *notes))
    assert {text: style.bold for text, style, *_ in writes if "list" in text} == {"list legal": False, "no list": True}


@pytest.mark.parametrize("paper", Paper)
def test_forty_players_with_long_clubs_and_a_top_eight_take_two_pages_after_the_first(paper):
    sheet = final(NAMES[:40], 8, cut_rounds=3)
    in_the_cut = [{"note": f"seed {seed}", "club": CLUB} for seed in range(1, 9)]
    others = [{"rounds": (*line.rounds[:5], None, None, None), "club": CLUB} for line in sheet.lines[8:]]
    assert len(collapsed_pages(render_standings(changed(sheet, *in_the_cut, *others), paper))) == 3


def test_a_round_of_the_cut_is_named_nearer_its_own_result_than_the_figures_before_it(calls):
    writes = calls("write")
    render_standings(standings(NAMES[:1], 8, cut_rounds=3))
    at = [text for text, *_ in writes].index("R7")
    before, heading, result = ((x, x + width_of(text, style)) for text, style, x, _ in writes[at - 1 : at + 2])
    assert 0 < result[0] - heading[1] < heading[0] - before[1]
