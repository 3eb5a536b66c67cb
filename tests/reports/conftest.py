import pytest

from reports.drawing.pen import Pen
from reports.text import fallback
from reports.text.runs import typeset


@pytest.fixture(autouse=True)
def font_folder(tmp_path, monkeypatch):
    """Stands in for the machine's fonts, and starts empty."""
    monkeypatch.setattr(fallback, "SYSTEM_FOLDERS", (str(tmp_path),))
    fallback.system_fonts.cache_clear()
    typeset.cache_clear()
    yield tmp_path
    fallback.system_fonts.cache_clear()
    typeset.cache_clear()


@pytest.fixture
def calls(monkeypatch):
    """Records what a method of the pen is asked to draw."""

    def record(method, into=None):
        seen, original = [] if into is None else into, getattr(Pen, method)
        monkeypatch.setattr(Pen, method, lambda pen, *arguments: seen.append(arguments) or original(pen, *arguments))
        return seen

    return record
