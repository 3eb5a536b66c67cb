import re
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from reports.sheet import Paper
from reports.standings import render_standings
from reports.standings_view import RoundCell, StandingsLine
from reports.style import UNDERLINE
from tests.reports.samples import HEAD, LONG, NAMES, WORLD, standings
from tests.support.pdfs import page_texts


def read(sheet, paper=Paper.A4):
    return PdfReader(BytesIO(render_standings(sheet, paper)))


def texts(sheet):
    return page_texts(render_standings(sheet))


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
