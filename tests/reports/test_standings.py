import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from pypdf import PdfReader

from reports.pen import Pen
from reports.sheet import Paper
from reports.standings import render_standings
from reports.standings_view import Mark, RoundCell, StandingsLine
from reports.style import MARGIN, UNDERLINE
from reports.text.wrapping import width_of
from tests.reports.samples import HEAD, NAMES, standings

WORLD = ["Łukasz Żółć", "Дмитрий Орлов", "山田太郎", "Nguyễn Thị", "Bob <b> & <Ace>", "Ọlá Ẹ̀gbẹ́", "สมชาย", "முருகன்"]
LONG = ("Maximiliana of the Outer Rim " * 7)[:200]


def read(sheet, paper=Paper.A4):
    return PdfReader(BytesIO(render_standings(sheet, paper)))


def texts(sheet):
    return [page.extract_text() for page in read(sheet).pages]


@pytest.fixture
def calls(monkeypatch):
    """Records what a method of the pen is asked to draw."""

    def record(method):
        seen, original = [], getattr(Pen, method)
        monkeypatch.setattr(Pen, method, lambda pen, *arguments: seen.append(arguments) or original(pen, *arguments))
        return seen

    return record


@pytest.mark.parametrize("names", [WORLD, NAMES[:1024]], ids=["scripts", "1024"])
def test_names_read_back_whole_and_in_rank_order(names):
    text = "\n".join(texts(standings(names, rounds=0)))
    places = [text.index(f"{rank} {name}") for rank, name in enumerate(names, start=1)]
    assert places == sorted(places)


def test_a_right_to_left_name_can_be_searched_for():
    assert "محمد" in texts(standings(["محمد"]))[0]


def test_a_row_reads_from_left_to_right():
    rounds = (RoundCell("W", "v 7", "4 / 137.5", "M", won=True), None, RoundCell("Bye", "", ""))
    line = StandingsLine("–", "Ada Ashby", "dropped", ("2", "0", "8", "137.5", "0.5"), None, rounds)
    (text,) = texts(standings(lines=(line,)))
    assert "–AdaAshbydropped208137.50.5Wv7M4/137.5–Bye" in "".join(text.split())
    assert "137.5" in text.split()


def test_only_the_separating_figure_is_underlined(calls):
    rules, writes = calls("rule"), calls("write")
    line = StandingsLine("1", "Ada Ashby", "", ("2", "0", "8", "137.5", "0.5"), 3, ())
    render_standings(standings(rounds=0, lines=(line, replace(line, separated_by=None))))
    (left,) = [left for style, left, _, _ in rules if style == UNDERLINE]
    assert [text for text, style, x, _ in writes if x == left and style.bold] == ["137.5"]


def test_every_page_stands_on_its_own():
    pages = texts(standings(NAMES[:64]))
    assert len(pages) == 3
    for number, text in enumerate(pages, start=1):
        for expected in (
            "Invented Open",
            "Final, revision 2",
            "64 invented players",
            "# Player W L OP MOV SoS R1 R2 R3",
            "OP objective points",
            "M modified win",
            "Players are ranked by W",
            "log entry 412, 2031-05-17 16:42:07 UTC",
            HEAD,
            f"Page {number} of 3",
        ):
            assert expected in text
        assert "provisional" not in text.lower()


def test_a_legend_too_long_for_every_page_is_printed_once():
    notes = tuple(f"Note {number}." for number in range(120))
    assert tuple(re.findall(r"Note \d+\.", "".join(texts(standings(notes=notes))))) == notes


def test_a_sheet_with_no_players_says_so():
    (text,) = texts(standings([], rounds=0))
    assert "No players to rank." in text


@pytest.mark.parametrize(
    ("paper", "rounds", "size"), [(Paper.A4, 5, (595, 842)), (Paper.LETTER, 5, (612, 792)), (Paper.A4, 8, (842, 595))]
)
def test_the_page_turns_only_when_the_rounds_need_it(paper, rounds, size):
    box = read(standings(NAMES[:64], rounds), paper).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


def test_rounds_that_do_not_fit_continue_in_a_further_block():
    sheet = standings(NAMES[:2], rounds=24)
    (text,) = texts(sheet)
    assert tuple(re.findall(r"\bR\d+", text)) == sheet.round_headings
    assert text.count(NAMES[0]) == text.count("further rounds") + 1 > 1


def test_the_longest_names_lose_nothing():
    text = " ".join(texts(standings([LONG.upper()], tournament=LONG))[0].split())
    assert LONG in text
    assert LONG.upper() in text


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("rounds", [0, 3, 8, 21])
def test_no_text_overlaps_or_leaves_the_margins(calls, paper, rounds):
    writes = calls("write")
    names = [LONG, "W" * 200, "🦖" * 200, *NAMES[:19]]
    box = read(standings(names, rounds, tournament=LONG, marks=(Mark("M", LONG),)), paper).pages[0].mediabox
    boxes = []
    for text, style, x, baseline in filter(lambda write: write[0], writes):
        boxes.append((x, x + width_of(text, style) - 0.01, baseline - 0.75 * style.size, baseline))
        if text.startswith("Page "):
            for left, right, top, bottom in boxes:
                assert MARGIN - 0.01 <= left < right <= box.width - MARGIN
                assert MARGIN <= top < bottom <= box.height - MARGIN + 0.01
            for a, b in combinations(boxes, 2):
                assert a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2]
            boxes.clear()
    assert not boxes


def test_the_document_has_a_title():
    assert read(standings(tournament="山田 <Cup>")).metadata.title == "山田 <Cup> · Standings · Final, revision 2"


def test_a_sheet_gives_the_same_bytes_whatever_other_threads_render():
    sheets = [standings([name, "محمد"], rounds=1) for name in WORLD]
    alone = [render_standings(sheet) for sheet in sheets]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(render_standings, sheets * 4)) == alone * 4
    finally:
        sys.setswitchinterval(interval)


def test_the_views_do_not_load_reportlab():
    check = "import sys, reports.standings_view; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
