"""What holds for all the sheets."""

import subprocess
import sys
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from reports.audit import render_audit
from reports.bracket import render_bracket
from reports.certificates import render_certificates
from reports.drawing.box import Box
from reports.drawing.display import measure
from reports.pairings import render_pairings
from reports.sheet import Paper
from reports.slips import render_slips
from reports.standings import render_standings
from reports.standings_view import Mark
from reports.style import MARGIN
from tests.reports.samples import (
    LONG,
    NAMES,
    PROVENANCE,
    WORLD,
    audit,
    bracket,
    final,
    pairings,
    slips,
    standings,
    with_every_text,
)
from tests.support.pdfs import page_texts

AWKWARD = [LONG, "W" * 200, "🦖" * 200, *NAMES[:19]]
FAR_AWAY = replace(PROVENANCE, occasion=f"31 December 2031 – 1 January 2032 · {LONG}", key="W" * 43)
TYPICAL = {
    "audit": (render_audit, audit(signatories=tuple(WORLD))),
    "pairings": (render_pairings, pairings(WORLD)),
    "slips": (render_slips, slips(WORLD)),
    "bracket": (render_bracket, bracket(WORLD)),
}
EXTREME = {
    **{
        f"standings of {rounds} rounds": (
            render_standings,
            standings(AWKWARD, rounds, tournament=LONG, marks=(Mark("M", LONG),)),
        )
        for rounds in (0, 3, 8, 21)
    },
    "audit": (render_audit, audit(AWKWARD[1:3], entries=5, reason="W" * 2000, tournament=LONG)),
    "pairings": (render_pairings, pairings(AWKWARD, tournament=LONG)),
    "slips": (render_slips, slips(AWKWARD[:6], tournament=LONG)),
    "bracket": (render_bracket, bracket(AWKWARD[:16], played=4, tournament=LONG, notes=(LONG,) * 10)),
    **{
        f"final with {awards} awards": (
            render_standings,
            final([*AWKWARD, *NAMES[19:60]], 8, awards, cut_rounds=3, tournament=LONG, provenance=FAR_AWAY),
        )
        for awards in (1, 4, 12, 100)
    },
    "entrants": (render_standings, standings(AWKWARD, 0, is_ranked=False, provenance=FAR_AWAY)),
    "certificates": (
        lambda sheet, paper: render_certificates(sheet, with_every_text(sheet.honours, LONG), paper),
        final(AWKWARD, tournament=LONG, provenance=FAR_AWAY),
    ),
    "slips of a long event": (render_slips, slips(provenance=FAR_AWAY)),
    "bracket of two": (render_bracket, bracket(AWKWARD[:2])),
    **{f"{name}, all long": (render, with_every_text(sheet, LONG)) for name, (render, sheet) in TYPICAL.items()},
}


def each_of(sheets):
    return pytest.mark.parametrize(("render", "sheet"), sheets.values(), ids=sheets)


@each_of(TYPICAL)
def test_names_in_any_script_read_back_whole(render, sheet):
    text = "".join(page_texts(render(sheet)))
    assert [name for name in WORLD if name not in text] == []


@each_of(TYPICAL)
def test_the_same_sheet_gives_the_same_bytes(render, sheet):
    assert render(sheet) == render(sheet)


@each_of(TYPICAL)
def test_the_paper_is_a4_unless_letter_is_asked_for(render, sheet):
    for pdf, size in ((render(sheet), [595, 842]), (render(sheet, Paper.LETTER), [612, 792])):
        box = PdfReader(BytesIO(pdf)).pages[0].mediabox
        assert sorted([round(box.width), round(box.height)]) == size


@pytest.mark.parametrize("paper", Paper)
@each_of(EXTREME)
def test_no_text_overlaps_or_leaves_the_margins(calls, render, sheet, paper):
    writes = calls("write")
    calls("page", into=writes)
    page = PdfReader(BytesIO(render(sheet, paper))).pages[0].mediabox
    inside = Box(0, 0, page.width, page.height).inset(MARGIN - 0.02, MARGIN - 0.02)
    for boxes in _ink_by_page(writes):
        for text, box in boxes:
            assert inside.left <= box.left < box.right <= inside.right, text
            assert inside.top <= box.top < box.bottom <= inside.bottom, text
        beside = []
        for text, box in sorted(boxes, key=lambda written: written[1].top):
            beside = [(earlier, other) for earlier, other in beside if other.bottom > box.top]
            for earlier, other in beside:
                assert other.right <= box.left or box.right <= other.left, (earlier, text)
            beside.append((text, box))


def _ink_by_page(writes):
    pages = []
    for arguments in writes:
        if not arguments:
            pages.append([])
        elif arguments[0]:
            text, style, x, baseline = arguments
            height = 0.75 * style.size
            pages[-1].append((text, Box(x, baseline - height, measure(text, style) - 0.01, height)))
    assert all(pages)
    return pages


def test_the_views_do_not_load_reportlab():
    views = ", ".join(f"reports.{name}_view" for name in ("standings", *TYPICAL))
    check = f"import sys, {views}; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
