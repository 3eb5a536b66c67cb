import pytest

from reports.table_sheet import render_table_sheet
from reports.table_sheet_view import TableSheet
from reports.tables_view import Exhibit, TextRow, TextTable
from tests.support.pdfs import collapsed_pages


@pytest.mark.parametrize("count", [*range(30, 38), 120])
def test_the_notes_come_once_at_the_end_and_never_alone(count):
    table = TextTable(("Unit",), tuple(TextRow((f"Platoon {number}",)) for number in range(count)))
    sheet = TableSheet("Open", "Report", "", "Ada wins.", (Exhibit("Units", "", table),), ("A note.",), None)
    *earlier, last = collapsed_pages(render_table_sheet(sheet))
    assert "A note." not in "".join(earlier)
    assert f"Platoon {count - 1} A note." in last
