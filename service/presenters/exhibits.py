"""A titled table, from rows of any values."""

from collections.abc import Iterable

from reports.tables_view import Exhibit, TextRow, TextTable


def exhibit(
    title: str,
    subtitle: str,
    headings: tuple[str, ...],
    rows: Iterable[TextRow | Iterable[object]],
    *,
    to_fill_in: bool = False,
) -> Exhibit:
    """A titled table."""
    texts = tuple(row if isinstance(row, TextRow) else TextRow(tuple(map(str, row))) for row in rows)
    return Exhibit(title, subtitle, TextTable(headings, texts, to_fill_in))
