"""The names here are invented."""

import re
import shutil

import pytest
import rendercv_fonts

from reports.style import NAME
from reports.text import fallback, shaping
from reports.text.font import Font
from reports.text.runs import typeset
from reports.text.wrapping import fit, flow, widest_word, width_of, wrap


def text_of(run):
    return "".join(character for _, character, _ in run.glyphs)


def printed(text, bold=False):
    return "".join(map(text_of, typeset(text, bold).runs()))


def regions(text):
    return [run.font.name.removeprefix("NotoSans")[:2] for run in typeset(text).runs() if text_of(run) != " "]


def glyphs(text, bold=False):
    return [index for run in typeset(text, bold).runs() for index, *_ in run.glyphs]


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(
    "name",
    [
        "Γιώργος",
        "Ẹ̀gbẹ́",
        "王伟",
        "김민준",
        "さくら",
        "محمد",
        "שרה",
        "น้ำใจ",
        "क्षितिज",
        "გიორგი",
        "শ্রীকান্ত",
        "முருகன்",
        "రెడ్డి",
        "ស្រី",
        "⚔️",
    ],
)
def test_the_packaged_fonts_print_it_without_a_search_of_the_machine(name, bold):
    assert sorted(printed(name, bold)) == sorted(name)
    assert all(glyphs(name, bold))
    assert fallback.system_fonts.cache_info().misses == 0


def test_a_chinese_name_is_all_in_one_font():
    assert regions("王伟") == ["SC", "SC"]


def test_prose_keeps_to_one_font_and_names_that_no_font_has_together_keep_theirs():
    assert regions("王 伟") == ["SC", "SC"]
    assert regions("王伟 김민준") == ["SC", "SC", "KR", "KR", "KR"]


def test_a_chinese_name_is_not_looked_for_in_the_fonts_of_other_scripts(monkeypatch):
    asked, prints = set(), Font.prints
    monkeypatch.setattr(Font, "prints", lambda font, text: asked.add(font.name) or prints(font, text))
    typeset("王伟")
    assert asked == {"NotoSansJP-Regular", "NotoSansSC-Regular"}


def test_arabic_letters_join():
    assert set(glyphs("ببب")).isdisjoint(glyphs("ب"))


def test_a_broken_word_keeps_its_joins_and_its_ligatures():
    first, second = wrap("بببب", NAME, width_of("بببب", NAME) - 0.1).lines
    assert glyphs(second) + glyphs(first) == glyphs("بببب")
    assert wrap("لا" * 3, NAME, width_of("لا", NAME) + 0.1).lines == ("لا",) * 3


@pytest.mark.parametrize("words", ["السلام لا عليكم", "कर्म क् षि श्री", "ក ស្រី ខ្ញុំ ក្ ខ", "কোমল দেশে", "น้ำ กำ", "ஸ்ரீ கௌரி"])
def test_words_that_are_shaped_together_are_as_they_would_be_alone(words):
    def shapes(text):
        return sorted((run.indent, list(run.glyphs), list(run.heights)) for run in typeset(text).runs())

    alone = [shape for word in re.split("( )", words) for shape in shapes(word)]
    shaping._words.cache_clear()
    assert shapes(words) == sorted(alone)


def test_a_mark_on_a_space_leaves_the_latin_around_it_as_it_was():
    assert glyphs("Ada \u0bc1 Lee")[:3] == glyphs("Ada")


def test_a_devanagari_short_i_goes_before_its_consonant():
    assert glyphs("कि")[1:] == glyphs("क")


def test_right_to_left_words_run_leftwards_but_their_numbers_do_not():
    assert printed("אב גד 12") == "12 דג בא"
    assert glyphs("אב") == glyphs("ב") + glyphs("א")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Rex 🦖", "Rex [U+1F996]"),
        ("Rex 🐉\ufe0f", "Rex 🐉\ufe0f"),
        ("\uf8ff", "[U+F8FF]"),
        ("a\x00b", "a[U+0000]b"),
        ("a\ud800", "a[U+D800]"),
        ("a\u202ebc", "a[U+202E]bc"),
        ("א\u2067\u0378", "[U+0378][U+2067]א"),
        ("\u200b", "[U+200B]"),
        ("a\x00\u0301b", "a[U+0000][U+0301]b"),
        ("\u0941क", "[U+0941]क"),
        ("\u200b\u200d", "[U+200B][U+200D]"),
        ("\u3164", "[U+3164]"),
        ("\u200eAda\r\nLee", "Ada Lee"),
        ("Zoe\u0308", "Zoë"),
    ],
)
def test_nothing_prints_as_a_blank(text, shown):
    assert printed(text) == shown


def test_a_pile_of_accents_is_cut_short():
    assert printed("x" + "\u0301" * 8).endswith("\u0301[U+0301][U+0301]")


def test_fonts_on_the_machine_are_used_and_broken_ones_passed_over(font_folder):
    (font_folder / "a.ttf").write_bytes(b"not a font")
    (font_folder / "b.ttf").mkdir()
    shutil.copytree(rendercv_fonts.path_of["Font Awesome 7"], font_folder / "icons")
    (run,) = typeset("\uf6d5").runs()
    assert run.font.name.startswith(str(font_folder / "icons"))


def test_text_shrinks_a_little_before_it_wraps():
    name = "Alexandria Featherstone"
    natural = width_of(name, NAME)
    assert fit(name, NAME, natural, 100).style == NAME
    shrunk = fit(name, NAME, natural * 0.9, 100)
    assert shrunk.lines == (name,)
    assert shrunk.style.size == pytest.approx(NAME.size * 0.9)
    assert fit(name, NAME, natural * 0.6, 100).lines == ("Alexandria", "Featherstone")


@pytest.mark.parametrize(
    "text", ["W" * 200, "山田" * 100, "محمد علي " * 22, "🦖" * 200], ids=["W", "han", "arabic", "rex"]
)
def test_fitted_text_is_whole_and_inside_its_box(text):
    fitted = fit(text, NAME, 100, 170)
    assert "".join(fitted.lines).replace(" ", "") == text.replace(" ", "")
    assert max(width_of(line, fitted.style) for line in fitted.lines) <= 100
    assert fitted.height <= 170


@pytest.mark.parametrize("text", ["Bo Featherstone", "محمد عبدالرحمن", "דוד אברהם Li", "क्षितिज 王伟"])
def test_the_widest_word_is_the_narrowest_width_at_which_none_is_broken(text):
    width = widest_word(text, NAME)
    assert not flow(text, NAME, width + 0.01, 100).mid_word
    assert flow(text, NAME, width - 0.01, 100).mid_word


def test_a_line_never_breaks_inside_a_syllable():
    assert wrap("क्षि" * 3, NAME, 1).lines == ("क्षि",) * 3
