"""What a viewer makes of the fonts in a sheet. The names here are invented."""

import re
import struct
from importlib.resources import files
from io import BytesIO

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps
from pypdf import PdfReader

from reports.drawing import embedding
from reports.drawing.document import Page, render_document
from reports.style import TextStyle
from reports.text.fallback import system_fonts
from reports.text.runs import typeset
from reports.text.wrapping import Wrapped

SIZE, LEFT = 40, 20


def written(*lines, bold=False):
    def draw(pen):
        for number, line in enumerate(lines):
            pen.write(line, TextStyle(SIZE, bold=bold, grey=0), LEFT, 60 + 60 * number)

    return render_document(Page(600, 300), "", "", [draw])


def ink(pdf):
    return ImageOps.invert(pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("L"))


def page_texts(pdf):
    """By the fonts' own maps from glyphs to characters."""
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


def fonts(pdf):
    return [font.get_object() for font in PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()]


@pytest.mark.parametrize("name", ["Zoë", "王伟", "الله", "שרה", "क्षितिज", "কোমল", "សៅ", "ស្រី", "ที่นี่", "⚔", "𝔄𝔡𝔞", "🐉"])
def test_a_name_is_inked_across_its_width_and_copies_out_as_typed(name):
    pdf = written(name)
    left, _, right, _ = ink(pdf).getbbox()
    assert (left, right) == pytest.approx((LEFT, LEFT + typeset(name).width * SIZE), abs=SIZE / 5)
    assert page_texts(pdf) == [name]


@pytest.mark.parametrize("name", ["عبد الله", "কোমল", "សៅ ខ្ញុំ", "x\u0302\u0303", "ஸ்ரீ", "Ẹ̀gbẹ́ office", "उसने दूसरी में कुछ"])
def test_a_browser_copies_ligatures_split_vowels_and_raised_accents_as_typed(name):
    assert pypdfium2.PdfDocument(written(name))[0].get_textpage().get_text_range() == name


@pytest.mark.parametrize("word", ["\u05df\u05b2", "مُحَمَّد", "ខ្ញុំ", "រ់", "कि", "王", "ב\u05b8", "ก\u0e49\u0e49"])
def test_what_follows_a_word_stands_where_it_would_if_written_apart(word):
    def together(pen):
        for size, baseline in ((SIZE, 60), (SIZE / 2, 120)):
            pen.write(f"|A{word}A{word}A|", TextStyle(size), LEFT, baseline)

    def apart(pen):
        for size, baseline in ((SIZE, 60), (SIZE / 2, 120)):
            x = LEFT
            for part in ("|A", word, "A", word, "A|"):
                x = pen.write(part, TextStyle(size), x, baseline)

    first, second = (ink(render_document(Page(600, 300), "", "", [draw])) for draw in (together, apart))
    assert ImageChops.difference(first, second).getbbox() is None


def test_accents_keep_their_height_in_the_later_lines_of_a_broken_word():
    def drawn(mid_word):
        text = Wrapped(("x\u0302\u0302",) * 3, TextStyle(SIZE), frozenset(mid_word))
        return ink(render_document(Page(600, 300), "", "", [lambda pen: pen.write_lines(text, LEFT, 20)]))

    assert ImageChops.difference(drawn({1, 2}), drawn({})).getbbox() is None


def test_a_font_with_a_compressed_character_map_is_drawn_and_read_like_any_other():
    many = "".join(map(chr, range(ord("一"), ord("一") + 300)))
    first_line = (0, 0, 600, 75)
    assert ink(written("王", many)).crop(first_line) == ink(written("王")).crop(first_line)
    assert page_texts(written(many)) == [many]


def test_emoji_that_share_an_outline_share_its_code_or_some_viewers_would_draw_nothing():
    content = PdfReader(BytesIO(written("💙💚"))).pages[0].get_contents().get_data()
    first, second = re.findall(rb"<(\w+)>", content)
    assert first == second


def test_accents_are_stacked():
    tops = [ink(written("x" + "\u0302" * count)).getbbox()[1] for count in (1, 2, 3)]
    assert tops[0] > tops[1] > tops[2]


def test_a_variable_font_is_embedded_at_the_weight_asked_for():
    regular, bold = (sum(ink(written("முருகன்", bold=bold)).tobytes()) for bold in (False, True))
    assert bold > 1.3 * regular


def test_only_the_glyphs_in_use_are_embedded():
    pdf = written("王伟")
    assert [font["/BaseFont"].partition("+")[2] for font in fonts(pdf)] == ["NotoSansSC-Regular"]
    assert len(pdf) < 5000


def test_a_font_that_runs_out_of_codes_is_embedded_again(monkeypatch):
    lines = ("abcde", "fghij", "klmno")
    whole = written(*lines)
    monkeypatch.setattr(embedding, "_CODES", 8)
    split = written(*lines)
    assert (len(fonts(whole)), len(fonts(split))) == (1, 3)
    assert page_texts(split) == page_texts(whole)
    assert ImageChops.difference(ink(split), ink(whole)).getbbox() is None


def test_a_font_whose_licence_forbids_embedding_is_passed_over(font_folder):
    font = bytearray((files("rendercv_fonts") / "Noto Sans" / "NotoSans-Regular.ttf").read_bytes())
    (font_folder / "free.ttf").write_bytes(font)
    (table,) = struct.unpack_from(">I", font, font.index(b"OS/2") + 8)
    struct.pack_into(">H", font, table + 8, 2)
    (font_folder / "restricted.ttf").write_bytes(font)
    assert [font.name for font in system_fonts()] == [str(font_folder / "free.ttf")]
