"""Long text in any script takes work in proportion to its length, and leaves a bounded amount behind."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reports.style import SMALL
from reports.text.clusters import clusters
from reports.text.font import Font
from reports.text.remembering import remembered_together
from reports.text.runs import _set_part, paragraph, typeset, whole_line
from reports.text.wrapping import flow, width_of, wrap

ARABIC = "ابتثجحخدرسشصعفقكلمنهوي"
ALPHABETS = {
    "arabic": ARABIC + "    ",
    "one arabic word": ARABIC,
    "one khmer word": ["ស្រី", "ក", "មា", "ខ្ញុំ"],
    "one endless conjunct": ["क्", "ष्"],
    "mixed": [*"aب אกz,1", "क्षि", "ស្រី"],
    "marks": ["q" + "\u0301" * 20, "x" + "\u0302" * 5],
}


def text_of(alphabet, seed=0):
    return "".join(Random(seed).choices(alphabet, k=2000))[:2000]


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_a_paragraph_is_shaped_a_few_times_and_comes_out_whole_and_inside_its_box(alphabet, monkeypatch):
    shaped, shape = [], Font.shape
    monkeypatch.setattr(Font, "shape", lambda font, text, *way: shaped.append(text) or shape(font, text, *way))
    text = text_of(alphabet)
    wrapped = flow(text, SMALL, 300, 60)
    assert 0 < sum(map(len, shaped)) <= 4 * len(text)
    assert wrapped.style.size < SMALL.size
    assert "".join(wrapped.lines).replace(" ", "") == text.replace(" ", "")
    assert max(width_of(line, wrapped.style) for line in wrapped.lines) <= 300
    assert wrapped.height <= 60


@given(
    st.lists(st.sampled_from(["Ada", "Zoë", "محمد", "שרה", "क्षितिज", "12"]), min_size=1, max_size=30),
    st.integers(40, 200),
)
def test_a_line_takes_every_word_that_fits(words, width):
    lines = wrap(" ".join(words), SMALL, width).lines
    assert " ".join(lines).split() == words
    for line, following in pairwise(lines):
        assert width_of(line, SMALL) <= width < width_of(f"{line} {following.split()[0]}", SMALL)


@pytest.mark.parametrize("cluster", ["🇳🇿", "👩\u200d🚀", "ស្រី", "น้ำ", "a\u00ad"])
def test_what_reads_as_one_character_is_one_cluster(cluster):
    assert clusters(cluster * 2) == [cluster] * 2


def test_the_caches_are_bounded_by_the_length_of_what_they_hold():
    for seed in range(120):
        typeset(text_of("àéîõü", seed))
    assert 0 < sum(len(text) for text, *_ in whole_line) <= 200_000
    assert 0 < sum(len(text) for text, *_ in paragraph) <= 20_000
    assert 0 < sum(len(text) for text, *_ in _set_part) <= 20_000


def test_a_word_is_shaped_again_only_once_there_is_no_room_for_it():
    asked = []
    capitals = remembered_together(100, lambda words: asked.append(words) or map(str.upper, words))
    assert list(capitals(["a", "b", "a"])) == ["A", "B", "A"]
    assert list(capitals(["b", "c" * 90])) == ["B", "C" * 90]
    assert list(capitals(["b"])) == ["B"]
    assert asked == [["a", "b"], ["c" * 90], ["b"]]
