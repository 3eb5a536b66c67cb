"""Files that can only be text, so that advice about spreadsheets would mislead."""

from service.domain.refusals import Unreadable
from service.imports.faults import unreadable
from service.imports.text import decoded


def plain_text(content: bytes, encoding: str | None = None) -> str:
    try:
        return decoded(content, encoding)
    except Unreadable as refusal:
        cause = refusal.detail.partition(". ")[0]
        raise unreadable(f"{cause}. Save the document as plain text in UTF-8, or paste its text.") from None
