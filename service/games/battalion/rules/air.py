"""Air support: at each table, one company a side controls it."""

from service.games.battalion.rules.forces import Company
from service.games.battalion.rules.places import BattleTable
from service.games.battalion.rules.state import Battle


def settle_air_support(battle: Battle) -> list[str]:
    """Gives it to the largest dice pool present, and says where it changed hands."""
    if not battle.commands_moved:
        return []
    battle.commands_moved = False
    rivals: dict[tuple[BattleTable, str], list[Company]] = {}
    for company in battle.companies.values():
        if company.air_support and (table := battle.table_of(company)):
            rivals.setdefault((table, company.side), []).append(company)
    before = battle.air
    battle.air = {sky: _strongest(companies, before.get(sky)).id for sky, companies in rivals.items()}
    return [
        f"{battle.companies[company].label} now controls its side's air support over {table.label}."
        for (table, side), company in battle.air.items()
        if company != before.get((table, side))
    ]


def _strongest(companies: list[Company], incumbent: str | None) -> Company:
    return max(companies, key=lambda company: (company.air_support, company.id == incumbent))
