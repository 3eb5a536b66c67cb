"""A battle's sheet: the three tables, the rolls that are to come, and then each side's forces."""

from collections.abc import Iterator

from reports.tables_view import Exhibit, TextRow, TextTable
from service.domain.words import counted
from service.games.battalion.presenters.forces import NOTHING, forces_of
from service.games.battalion.rules.arrivals import next_dice
from service.games.battalion.rules.forces import COMMAND, Company, Platoon
from service.games.battalion.rules.objectives import held_on
from service.games.battalion.rules.places import BattleTable, PlatoonPlace
from service.games.battalion.rules.state import Battle


def exhibits(battle: Battle) -> tuple[Exhibit, ...]:
    forces = (exhibit for side in battle.fixture.sides for exhibit in forces_of(battle, side))
    return (_tables(battle), *_rolls_to_come(battle), *forces)


def moment(battle: Battle) -> str:
    if battle.to_play is None:
        return "Before turn 1"
    if battle.decision:
        return f"As the battle ended, in turn {battle.turn}"
    return f"In turn {battle.turn}, with {battle.fixture.side_name(battle.to_play)} to play"


def dice_to_come(battle: Battle, company: Company) -> str:
    if (roll := next_dice(battle, company)) is None:
        return ""
    dice, turn = roll
    return f"rolls {counted(dice, 'die', 'dice')} in turn {turn} for {battle.marches[company.id].table.label}"


def check_to_come(battle: Battle, platoon: Platoon) -> str:
    """Of a platoon that is breaking out."""
    side, command = platoon.company.side, battle.teams.get((platoon.company.id, COMMAND))
    turn = max(platoon.next_check, battle.turn if battle.to_play == side else battle.next_turn_of(side))
    return f"checks to enter in turn {turn}" + ", with a re-roll" * bool(command and command.escort == platoon.id)


def _tables(battle: Battle) -> Exhibit:
    sides = battle.fixture.sides
    rows = tuple(
        TextRow(
            (
                table.capitalize(),
                *(_presence(battle, side, table) for side in sides),
                held_on(battle, table) if battle.to_play else NOTHING,
                _fight(battle, table),
            )
        )
        for table in BattleTable
    )
    headings = ("Table", *battle.fixture.signatories, "Attacker's objectives", "The fight")
    by_the_log = ", by the logged actions" if battle.slip else ""
    return Exhibit("The three tables", moment(battle) + by_the_log, TextTable(headings, rows))


def _presence(battle: Battle, side: str, table: BattleTable) -> str:
    count, air = battle.present.get((side, table)), battle.air.get((table, side))
    return (counted(count, "platoon") if count else "none") + (f"; air: {battle.companies[air].label}" if air else "")


def _fight(battle: Battle, table: BattleTable) -> str:
    if end := battle.ended_flanks.get(table):
        return f"Ended in turn {end.turn}: {end.why}"
    if not battle.in_play:
        return "Ended with the battle"
    return "Under way" if battle.to_play else "Not begun"


def _rolls_to_come(battle: Battle) -> list[Exhibit]:
    rows = tuple(
        TextRow((battle.fixture.side_name(side), *roll))
        for side in battle.fixture.sides
        for company in battle.companies_of(side)
        for roll in _rolls_of(battle, company)
    )
    subtitle = "Each 5 or 6 of a company's dice brings a platoon."
    table = TextTable(("Side", "Who", "Next roll"), rows)
    return [Exhibit("Rolls to come", subtitle, table)] if rows and battle.in_play else []


def _rolls_of(battle: Battle, company: Company) -> Iterator[tuple[str, str]]:
    if company.id in battle.checks_due:
        commander = battle.fixture.name_of(battle.fixture.commander_of(company.side))
        yield commander, f"checks morale now, as {company.label} was wiped out"
    if dice := dice_to_come(battle, company):
        yield company.label, dice
    for platoon in battle.platoons_of(company):
        if platoon.place is PlatoonPlace.BREAKING_OUT:
            yield platoon.title, check_to_come(battle, platoon)
