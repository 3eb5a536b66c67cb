from reports.table_sheet import render_table_sheet
from reports.table_sheet_view import TableSheet
from reports.tables_view import Exhibit, TextRow, TextTable
from reports.text.wrapping import width_of


def test_two_figures_side_by_side_cannot_be_read_as_one(calls):
    table, writes = TextTable(("Player", "OP", "MOV"), (TextRow(("Ada", "2", "140.5")),)), calls("write")
    render_table_sheet(TableSheet("Open", "Report", "", "Ada wins.", (Exhibit("The result", "", table),), (), None))
    (points, style, x, _), (_, _, next_x, _) = (write for write in writes if write[0] in ("2", "140.5"))
    assert next_x - x - width_of(points, style) > 3 * style.size
