import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from reports.audit import render_audit
from reports.audit_view import Chart, Series, StoryLine
from reports.sheet import Paper
from tests.reports.samples import LONG, audit
from tests.support.pdfs import collapsed, collapsed_pages

BARE = {"comparison": None, "rulings": (), "rosters": (), "charts": (), "story": (), "signatories": ()}


def only(**parts):
    return audit(**BARE | parts)


def test_the_verdict_comes_first_and_the_signatures_last():
    text = " ".join(collapsed_pages(render_audit(audit())))
    parts = [
        "Ada Kell wins by 3",
        "Objective points, Ada Kell 2 3",
        "ruled for the slip",
        "Invented Walker IW-1 BM 13 destroyed, turn 3",
        "Turn by turn",
        "101 Ada Kell cripples",
        "Signatures Ada Kell Date Bo Ward Date Judge Date",
    ]
    assert sorted(parts, key=text.index) == parts


def test_parts_with_nothing_in_them_are_left_out():
    (text,) = collapsed_pages(render_audit(only()))
    assert "the slip stands. As of log entry 412" in text


@pytest.mark.parametrize(
    "reason",
    [
        "A <b>miscount</b>,\tthey agree.\r\n" * 62,
        "a\n" * 1000,
        "W" * 2000,
        f"See photo-{'0123456789' * 30}.jpg for the marker",
        "両者が数え間違いを認めた。" * 150,
    ],
    ids=["prose", "line breaks", "one word", "a long word", "no spaces"],
)
def test_a_reason_reads_back_in_one_piece(reason):
    sheet = only(tournament=LONG, rulings=(reason,), story=(StoryLine(1, "Voided.", reason, struck=True),))
    pages = PdfReader(BytesIO(render_audit(sheet, Paper.LETTER))).pages  # PDFium would add a break to each line
    assert sum(collapsed(page.extract_text()).count(collapsed(reason)) for page in pages) == 2


def test_a_long_story_runs_over_pages_and_loses_nothing():
    pages = collapsed_pages(render_audit(only(story=audit(entries=90).story)))
    assert len(pages) > 2
    assert all("The log, entry by entry" in text for text in pages)
    assert re.findall(r"number (\d+)\.", " ".join(pages)) == [str(seq) for seq in range(101, 191)]


def test_rosters_of_unequal_length_run_over_pages_under_their_names():
    pages = collapsed_pages(render_audit(only(rosters=audit(units=60).rosters)))
    assert all("Ada Kell 60 units" in text and "Bo Ward 58 units" in text for text in pages)
    assert [" ".join(pages).count(f"IW-{number} ") for number in range(60)] == [2] * 58 + [1] * 2


def test_players_who_have_not_deployed_are_still_shown():
    (text,) = collapsed_pages(render_audit(only(rosters=audit(units=0).rosters)))
    assert "Bo Ward 0 units" in text


@pytest.mark.parametrize("entries", range(17, 25))
def test_signatures_stay_together_and_with_the_last_entry(entries):
    pages = collapsed_pages(render_audit(only(story=audit(entries=entries).story, signatories=("A", "B", "C"))))
    assert pages[-1].count("Date") == 3
    assert f"number {100 + entries}." in pages[-1]


def test_only_flagged_rows_are_bold(calls):
    writes = calls("write")
    render_audit(only(comparison=audit().comparison))
    bold = {text: style.bold for text, style, _, _ in writes}
    assert (bold["2"], bold["3"], bold["137.5"]) == (True, True, False)


def test_every_line_of_a_struck_entry_is_struck_through(calls):
    writes, rules = calls("write"), calls("rule")
    render_audit(only(story=(StoryLine(1, "void " * 40, "why", True), StoryLine(2, "stands", "", False))))
    struck = [
        text.split()[0]
        for text, style, x, baseline in writes
        if any(left == x and baseline - style.size / 2 < y < baseline for _, left, _, y in rules)
    ]
    assert struck == ["void", "void"]


def plotted(calls, *values, top):
    """The style and the points of each line in a chart."""
    lines = calls("line")
    labels = tuple(map(str, range(len(values[0]))))
    render_audit(only(charts=(Chart("OP", labels, tuple(Series("Ada", each) for each in values), top),)))
    return [(style, points) for style, points in lines if len(points) > 2]


def test_lines_that_coincide_both_show(calls):
    (under, first), (over, second) = plotted(calls, (0, 1, 3), (0, 1, 3), top=4)
    assert first == second
    assert over.dashes
    assert over.thickness < under.thickness / 2


def test_a_chart_is_to_scale_and_makes_room_for_values_over_its_top(calls):
    rules = calls("rule")
    ((_, points),) = plotted(calls, (0, 2, 8), top=4)
    gridlines = [y for *_, y in rules]
    assert [y for _, y in points] == pytest.approx([gridlines[0], gridlines[1], gridlines[4]])


@pytest.mark.parametrize(("turns", "shown"), [(0, range(1)), (1, [1]), (8, [8]), (200, range(5, 20))])
def test_a_chart_labels_as_many_turns_as_fit(turns, shown):
    chart = Chart("OP", tuple(f"t{turn}" for turn in range(turns)), (Series("Ada", (0,) * turns),), 4)
    (text,) = collapsed_pages(render_audit(only(charts=(chart,))))
    assert len(re.findall(r"t\d+", text)) in shown


def test_signatures_stand_side_by_side(calls):
    writes = calls("write")
    render_audit(audit())
    assert [len(each) for each in map(set, zip(*(at for text, _, *at in writes if text == "Date"), strict=True))] == [
        3,
        1,
    ]
