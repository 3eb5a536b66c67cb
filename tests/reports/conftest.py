import pytest

from reports.drawing.pen import Pen
from reports.text import fallback, runs, setting, shaping


def forget_the_fonts():
    for function in (fallback.system_fonts, setting._kinds, shaping._words):
        function.cache_clear()
    runs._set_part.clear()
    runs.paragraph.clear()
    runs.whole_line.clear()


@pytest.fixture(autouse=True)
def font_folder(tmp_path, monkeypatch):
    """Stands in for the machine's fonts, and starts empty."""
    monkeypatch.setattr(fallback, "SYSTEM_FOLDERS", (str(tmp_path),))
    forget_the_fonts()
    yield tmp_path
    forget_the_fonts()


@pytest.fixture
def calls(monkeypatch):
    """Records what a method of the pen is asked to draw."""

    def record(method, into=None):
        seen, original = [] if into is None else into, getattr(Pen, method)
        monkeypatch.setattr(Pen, method, lambda pen, *arguments: seen.append(arguments) or original(pen, *arguments))
        return seen

    return record
