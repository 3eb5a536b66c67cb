"""A titled table, from rows of any values."""

from collections.abc import Iterable

from reports.tables_view import Exhibit, TextRow, TextTable


def exhibit(
    title: str, subtitle: str, headings: tuple[str, ...], rows: Iterable[Iterable[object]], *, to_fill_in: bool = False
) -> Exhibit:
    table = TextTable(headings, tuple(TextRow(tuple(map(str, row))) for row in rows), to_fill_in)
    return Exhibit(title, subtitle, table)
