import pytest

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
