"""A battalion battle on paper: the sides, the three tables, and where every platoon ended."""

from collections.abc import Iterator

from reports.standings_view import Column, StandingsSheet
from reports.tables_view import Exhibit, Row, Table
from service.printouts.printer import Printer
from service.printouts.series import series_spreadsheet, series_standings
from service.projections.ledger import Ledger
from service.rules.battalion.forces import LOST, BattleTable, Company, Platoon
from service.rules.battalion.orders import orders_in_words
from service.rules.battalion.state import Battle
from service.rules.words import counted, listed

NOTHING = "–"


def standings(ledger: Ledger) -> StandingsSheet:
    columns = {"wins": Column("Won", "battles won"), "losses": Column("Lost", "battles lost")}
    note = "Everyone on a side shares its result. Players with as many wins share a rank."
    return series_standings(ledger, "battle", columns, [note])


def exhibits(battle: Battle) -> tuple[Exhibit, ...]:
    rosters = (_roster(battle, company) for side in battle.fixture.sides for company in battle.companies_of(side))
    return (_sides(battle), _tables(battle), *rosters)


def _sides(battle: Battle) -> Exhibit:
    fixture, scores = battle.fixture, battle.scores()
    rows = tuple(
        Row(
            (
                fixture.side_name(side),
                battle.role_of(side).capitalize() if battle.defender else NOTHING,
                fixture.name_of(fixture.commander_of(side)),
                str(sum(company.points for company in battle.companies_of(side))),
                f"{scores[side].platoons_lost} of {scores[side].platoons}",
                _orders(battle, side),
            )
        )
        for side in fixture.sides
    )
    headings = ("Side", "Role", "Commander", "Points", "Platoons lost", "Orders for turn 1")
    return Exhibit(
        "The sides", f"After turn {battle.turn}" if battle.decision else _progress(battle), Table(headings, rows)
    )


def _progress(battle: Battle) -> str:
    return (
        f"Turn {battle.turn}, {battle.fixture.side_name(battle.to_play)} to play" if battle.to_play else "Before turn 1"
    )


def _orders(battle: Battle, side: str) -> str:
    if battle.sealed:
        return "Sealed" if side in battle.orders else "Not given"
    return orders_in_words(battle, side)


def _tables(battle: Battle) -> Exhibit:
    rows = tuple(
        Row(
            (
                table.capitalize(),
                *(_presence(battle, table, side) for side in battle.fixture.sides),
                _fight(battle, table),
            )
        )
        for table in BattleTable
    )
    headings = ("Table", *battle.fixture.signatories, "The fight")
    return Exhibit("The tables", "The flanks never decide the battle", Table(headings, rows))


def _presence(battle: Battle, table: BattleTable, side: str) -> str:
    present = sum(platoon.is_on(table) for platoon in battle.platoons_of_side(side))
    air = battle.air.get((table, side))
    support = f"; air support from {battle.companies[air].name}" if air else ""
    return counted(present, "platoon") + support if present else NOTHING


def _fight(battle: Battle, table: BattleTable) -> str:
    if end := battle.ended_flanks.get(table):
        return f"Ended in turn {end.turn}: {end.why}"
    if battle.decision:
        return f"Ended with the battle, in turn {battle.turn}"
    return "Under way" if battle.to_play else "Not begun"


def _roster(battle: Battle, company: Company) -> Exhibit:
    rows = tuple(
        Row(
            (
                each.id,
                each.whereabouts.capitalize(),
                f"turn {each.since}" if each.since else "the start",
                _road(battle, each),
            ),
            flagged=each.place in LOST,
        )
        for each in battle.platoons_of(company)
    )
    title = f"{battle.fixture.side_name(company.side)}: {company.name}"
    headings = ("Platoon", "Where it ended" if battle.decision else "Where it is", "Since", "On the way")
    return Exhibit(title, " · ".join(_particulars(battle, company)), Table(headings, rows))


def _particulars(battle: Battle, company: Company) -> Iterator[str]:
    yield battle.fixture.name_of(company.player)
    yield f"{company.arm}, {company.points:,} points"
    if company.air_support:
        yield f"{counted(company.air_support, 'die', 'dice')} of air support"
    yield f"started on {company.table.label}" if company.table else "held back at the start"
    if turn := battle.broken.get(company.id):
        yield f"broke in turn {turn}"


def _road(battle: Battle, platoon: Platoon) -> str:
    stages = (
        platoon.broke_out_of and f"broke out of {platoon.broke_out_of.label}",
        platoon.fell_back_from and f"fell back from {platoon.fell_back_from.label}",
        platoon.host and f"joined {battle.companies[platoon.host].name}",
    )
    return listed(filter(None, stages))


PRINTER = Printer(standings, series_spreadsheet, exhibits)
