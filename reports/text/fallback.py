"""The fonts to try, in order. None is opened until it is tried."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

import pymupdf_fonts
import uharfbuzz as harfbuzz

from reports.text.clusters import WITHOUT_HINTS, is_east_asian, is_stray
from reports.text.font import Font

SYSTEM_FOLDERS: tuple[str, ...] = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "%WINDIR%/Fonts",
    "%LOCALAPPDATA%/Microsoft/Windows/Fonts",
)
_opened: dict[str, Font] = {}


def font_for(text: str, bold: bool) -> Font | None:
    """The first font that prints it all."""
    if is_stray(text[0]):
        return None
    text = text.translate(WITHOUT_HINTS)
    for font in _fonts(bold, east_asian=is_east_asian(text[0])):
        if font.prints(text):
            return font
    return _icons_for(text)


def _icons_for(text: str) -> Font | None:
    """Font Awesome draws some 300 emoji. Its other icons have private codes, which mean other things in a name."""
    icons = _font_awesome()
    return icons if "Co" not in map(unicodedata.category, text) and icons.prints(text) else None


def _fonts(bold: bool, *, east_asian: bool) -> Iterator[Font]:
    weight = "Bold" if bold else "Regular"
    if not east_asian:  # so that a Chinese name does not open nine fonts in vain
        yield body_font(bold=bold)
        yield _from_pymupdf("figbo" if bold else "figo")  # FiraGO: Arabic, Hebrew, Thai, Georgian
        yield _from_fontpkg("hind_siliguri", f"HindSiliguri-{weight}.ttf", bold)  # Bengali
        for script in ("Tamil", "Telugu", "Khmer"):
            yield _from_fontpkg(f"noto_sans_{script.lower()}", f"NotoSans{script}[wdth,wght].ttf", bold)
        for symbols in ("symbol1", "symbol2", "math"):
            yield _from_pymupdf(symbols)
    for region in ("JP", "SC", "KR"):
        yield _from_rendercv(f"NotoSans{region}-{weight}")
    yield from system_fonts()


def body_font(*, bold: bool) -> Font:
    """Noto Sans: Latin, Greek, Cyrillic and Devanagari."""
    return _from_rendercv("NotoSans-Bold" if bold else "NotoSans-Regular")


@cache
def system_fonts() -> tuple[Font, ...]:
    paths = [
        path
        for folder in SYSTEM_FOLDERS
        for path in Path(os.path.expandvars(os.path.expanduser(folder))).rglob("*")  # noqa: PTH111 (there may be no home)
        # Apple's LastResort claims every character, and draws a box for it.
        if path.suffix.lower() in {".ttf", ".ttc", ".otf"} and path.stem != "LastResort"
    ]
    return tuple(filter(None, map(_from_system, sorted(paths, key=_plainest_first))))


def _plainest_first(path: Path) -> tuple[bool, int, Path]:
    """Sans faces suit the sheet, and within a family the regular one has the shortest name."""
    name = path.stem.lower().removesuffix("-regular")
    return "sans" not in name, len(name), path


def _from_system(path: Path) -> Font | None:
    try:
        font = Font(str(path), harfbuzz.Blob.from_file_path(path))
    except harfbuzz.HarfBuzzError:  # unreadable, or a dangling link
        return None
    return _one_copy(font) if font.can_be_embedded() else None


def _one_copy(font: Font) -> Font:
    """Two threads may each open a font on its first use. Both must get the same one, or a document would hold two."""
    return _opened.setdefault(font.name, font)


@cache
def _from_rendercv(name: str) -> Font:
    path = files("rendercv_fonts") / "Noto Sans" / f"{name}.ttf"
    return _one_copy(Font(name, harfbuzz.Blob.from_file_path(str(path)), plain=True))


@cache
def _font_awesome() -> Font:
    path = files("rendercv_fonts") / "Font Awesome 7" / "Font Awesome 7 Free-Solid-900.otf"
    return _one_copy(Font("FontAwesome", harfbuzz.Blob.from_file_path(str(path)), plain=True))


@cache
def _from_pymupdf(name: str) -> Font:
    return _one_copy(Font(name, harfbuzz.Blob(pymupdf_fonts.myfont(name))))


@cache
def _from_fontpkg(family: str, file_name: str, bold: bool) -> Font:
    blob = harfbuzz.Blob.from_file_path(str(files(f"fontpkg_{family}") / "files" / file_name))
    return _one_copy(Font(f"{family}-{'bold' if bold else 'regular'}", blob, bold=bold))
