"""MekBay's export is a spreadsheet like any other, but for two things."""

from service.imports.faults import unreadable
from service.imports.tables.table import HeadedTable


def pv_is_base(table: HeadedTable) -> bool:
    """Beside adjustedPV, which is as fielded, its PV column is at skill 4."""
    return table.has("pv") and not table.has("base_pv")


def refuse_classic(table: HeadedTable) -> None:
    if table.has("gunnery") and not table.has("skill"):
        raise unreadable(
            "This is a Classic BattleTech force: it has gunnery and no skill. Export it as an Alpha Strike force."
        )
