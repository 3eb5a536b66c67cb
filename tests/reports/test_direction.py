"""The order in which Hebrew and Arabic stand on paper."""

import pypdfium2
import pytest
from bidi import get_display
from hypothesis import example, given
from hypothesis import strategies as st

from reports.drawing.document import Page, render_document
from reports.style import PROSE
from reports.text.direction import OUTSIDE, from_the_left, levels_of
from reports.text.runs import typeset
from reports.text.units import as_unit, with_units
from reports.text.wrapping import wrap
from tests.support.directions import ARABIC_REASON, KNOWN, WITH_NAMES, WITH_PROSE, A, B, standing, typed, visible


def printed(line):
    return visible("".join(character for run in typeset(line).runs() for _, character, _ in run.glyphs))


@pytest.mark.parametrize("marked", WITH_NAMES + WITH_PROSE)
def test_a_name_or_a_reason_stands_in_its_sentence_as_one_word_does(marked):
    assert printed(typed(marked)) == standing(marked)


def test_a_viewer_finds_each_character_in_that_place():
    marked = f"«{A}» 2 OP and 89.5 MOV, «{A}» 3–1 «{B}»"
    pdf = render_document(Page(600, 100), "", "", [lambda pen: pen.write(typed(marked), PROSE, 20, 50)])
    page = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    places = sorted(range(page.count_chars()), key=lambda index: page.get_charbox(index, loose=True)[0])
    assert visible("".join(page.get_text_range(index, 1) for index in places)) == standing(marked)


@pytest.mark.parametrize("width", range(50, 300, 25))
def test_each_line_is_read_as_its_paragraph_is(width):
    lead, done = f"Ruling by «{A}», entry 5: ", ""
    marked = f"{lead}«{ARABIC_REASON.replace(' (Prime)', '')}»"
    lines = wrap(typed(marked), PROSE, width).lines
    words = iter(marked.split())
    for line in lines:
        part = " ".join(next(words) for _ in line.split())
        still_open = "«" * (done.count("«") - done.count("»"))
        assert printed(line) == standing(still_open + part)
        done += part
    assert len(lines) > 1


@given(st.text("abאבعل12٣ ,.-+%!", max_size=30))
@example("ع 1,2% a 1+2% א 1+2% ٣,٣ 1,,2 b")
@example("a, b א 1.2 ع 1-2 ! a ٣ 1 b")
@example("a (b) א (b) 1 (א) a")
def test_within_a_passage_the_order_is_that_of_the_bidirectional_algorithm(middle):
    text = f"{'ع، ' * 40}{middle}א"
    assert "".join(from_the_left(text, levels_of(text))) == get_display(text)


@given(st.text("abZאع،٣1 ,.:·()“'\n", max_size=40))
def test_no_letter_of_those_scripts_is_left_outside_a_passage(text):
    assert all(level != OUTSIDE for letter, level in zip(text, levels_of(text), strict=True) if letter in "אع")


@pytest.mark.parametrize("known", KNOWN)
def test_a_marked_text_is_one_unit_whatever_it_holds(known):
    assert printed(f"2 May · {as_unit(known)} · 4 tables") == standing(f"2 May · «{known}» · 4 tables")
    assert printed(with_units(f"{known} 2 OP, Bo 1", [known, "Bo"])) == standing(f"«{known}» 2 OP, Bo 1")
    assert "".join(wrap(f"At {as_unit(known)}", PROSE, 40).lines).replace(" ", "") == f"At{known}".replace(" ", "")


def test_a_namesakes_number_stays_outside_and_a_users_own_marks_end_nothing():
    assert printed(as_unit(f"{A}\u2069, {B} (2)")) == standing(f"«{A}, {B}» (2)")
    assert as_unit("Zoë 2") == "Zoë 2"
