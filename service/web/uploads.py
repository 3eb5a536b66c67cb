"""A list or a sheet that a form brings, as a file or as pasted text."""

from typing import NamedTuple

from flask import request
from marshmallow import ValidationError

ENCODINGS = (
    ("utf-8", "Unicode (UTF-8)"),
    ("utf-16", "Unicode (UTF-16)"),
    ("cp1252", "Western European (Windows)"),
    ("mac-roman", "Western European (Mac)"),
    ("cp850", "Western European (DOS)"),
    ("cp1250", "Central European"),
    ("cp1257", "Baltic"),
    ("cp1251", "Cyrillic"),
    ("cp1253", "Greek"),
    ("cp1254", "Turkish"),
    ("cp1255", "Hebrew"),
    ("cp1256", "Arabic"),
    ("cp874", "Thai"),
    ("cp1258", "Vietnamese"),
    ("cp932", "Japanese"),
    ("cp949", "Korean"),
    ("gb18030", "Chinese (simplified)"),
    ("cp950", "Chinese (traditional)"),
)


class GivenFile(NamedTuple):
    content: bytes
    encoding: str | None


def given() -> GivenFile:
    file, pasted = request.files.get("file"), request.form.get("text", "").strip("\r\n")
    if file and pasted.strip():
        both = "There is both a file and pasted text, so neither was read."
        raise ValidationError({"file": [f"{both} Send the text alone, or clear it and choose the file again."]})
    upload = GivenFile(file.read(), chosen_encoding()) if file else GivenFile(pasted.encode(), "utf-8")
    if not upload.content.strip():
        raise ValidationError({"file": ["Choose a file that is not empty, or paste the text."]})
    return upload


def chosen_encoding() -> str | None:
    return request.form.get("encoding") or None


def source() -> str:
    """The input to show a refusal beside."""
    return "file" if request.files.get("file") else "text"
