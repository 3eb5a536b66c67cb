"""A battalion battle on paper: the sides, the three tables, and where every platoon ended."""

from reports.standings_view import Column, StandingsSheet
from reports.tables_view import Exhibit, TextRow, TextTable
from service.domain.words import counted
from service.games.battalion.rules.forces import LOST, BattleTable, Company, Platoon
from service.games.battalion.rules.orders import orders_in_words
from service.games.battalion.rules.state import Battle
from service.games.battalion.state import BattalionState
from service.presenters.presenter import Presenter
from service.presenters.series import series_spreadsheet, series_standings

NOTHING = "–"


def standings(state: BattalionState) -> StandingsSheet:
    columns = {"wins": Column("Won", "battles won"), "losses": Column("Lost", "battles lost")}
    note = "Everyone on a side shares its result. Players with as many wins share a rank."
    return series_standings(state, "battle", columns, [note])


def exhibits(battle: Battle) -> tuple[Exhibit, ...]:
    forces = (exhibit(battle, side) for side in battle.fixture.sides for exhibit in (_companies, _platoons))
    return (_tables(battle), *forces)


def _tables(battle: Battle) -> Exhibit:
    rows = tuple(
        TextRow((table.capitalize(), *_presence(battle, table), _fight(battle, table))) for table in BattleTable
    )
    headings = ("Table", *battle.fixture.signatories, "The fight")
    return Exhibit("The three tables", _moment(battle), TextTable(headings, rows))


def _moment(battle: Battle) -> str:
    if battle.decision:
        return f"As the battle ended, in turn {battle.turn}"
    if battle.to_play:
        return f"In turn {battle.turn}, with {battle.fixture.side_name(battle.to_play)} to play"
    return "Before turn 1"


def _presence(battle: Battle, table: BattleTable) -> list[str]:
    counts = (sum(each.is_on(table) for each in battle.platoons_of_side(side)) for side in battle.fixture.sides)
    return [counted(count, "platoon") if count else "none" for count in counts]


def _fight(battle: Battle, table: BattleTable) -> str:
    if end := battle.ended_flanks.get(table):
        return f"Ended in turn {end.turn}: {end.why}"
    if battle.decision:
        return "Ended with the battle"
    return "Under way" if battle.to_play else "Not begun"


def _companies(battle: Battle, side: str) -> Exhibit:
    fixture, companies = battle.fixture, battle.companies_of(side)
    role = f", {battle.role_of(side)}" if battle.defender else ""
    particulars = (
        f"Commander-in-chief: {fixture.name_of(fixture.commander_of(side))}",
        f"{sum(company.points for company in companies):,} points",
        f"Orders for turn 1: {_orders(battle, side)}",
    )
    headings = ("Company", "Player", "Arm", "Points", "Air dice", "Started", "Remarks")
    rows = tuple(_company(battle, company) for company in companies)
    return Exhibit(fixture.side_name(side) + role, " · ".join(particulars), TextTable(headings, rows))


def _orders(battle: Battle, side: str) -> str:
    if battle.sealed:
        return "sealed" if side in battle.orders else "not given"
    return orders_in_words(battle, side)


def _company(battle: Battle, company: Company) -> TextRow:
    broke = battle.broken.get(company.id)
    in_the_air = "controls the air" if company.id in battle.air.values() else ""
    cells = (
        company.name,
        battle.fixture.name_of(company.player),
        company.arm.value,
        str(company.points),
        str(company.air_support or NOTHING),
        company.table or "held back",
        f"broke in turn {broke}" if broke else in_the_air,
    )
    return TextRow(cells, flagged=bool(broke))


def _platoons(battle: Battle, side: str) -> Exhibit:
    score = battle.scores()[side]
    headings = ("Company", "Platoon", "Where it ended" if battle.decision else "Where it is", "Turn", "Came from")
    return Exhibit(
        f"The platoons of {battle.fixture.side_name(side)}",
        f"{score.platoons_lost} of {score.platoons} lost. The turn is when each came to its place.",
        TextTable(headings, tuple(_platoon(battle, platoon) for platoon in battle.platoons_of_side(side))),
    )


def _platoon(battle: Battle, platoon: Platoon) -> TextRow:
    host = f", with {battle.companies[platoon.host].name}" if platoon.host else ""
    cells = (
        platoon.company.name,
        platoon.name,
        platoon.whereabouts + host,
        str(platoon.since or NOTHING),
        _road(platoon),
    )
    return TextRow(cells, flagged=platoon.place in LOST)


def _road(platoon: Platoon) -> str:
    if platoon.broke_out_of:
        return f"{platoon.broke_out_of} flank, breakout"
    return f"{platoon.fell_back_from} flank, fall back" if platoon.fell_back_from else ""


PRESENTER = Presenter(standings, series_spreadsheet, exhibits)
