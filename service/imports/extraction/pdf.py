"""The text of a PDF."""

from service.imports.extraction.parent import extract
from service.imports.faults import unreadable

_PASTE_IT = "Paste the list's text, or send a spreadsheet."


def is_pdf(content: bytes) -> bool:
    return content.startswith(b"%PDF")


def text_of_pdf(content: bytes) -> str:
    text = extract(
        "pdf",
        content,
        damaged=f"The file is a PDF that is damaged, or locked with a password. {_PASTE_IT}",
        too_large=f"The PDF holds far more than a list. {_PASTE_IT}",
    ).decode()
    if not text.strip():
        raise unreadable(f"The PDF has no text: it is a scan or a picture. {_PASTE_IT}")
    return text
