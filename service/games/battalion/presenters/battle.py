"""A battle's sheet: the three tables, the rolls that are to come, and then each side's forces."""

from collections.abc import Iterator

from reports.tables_view import Exhibit
from service.domain.words import counted
from service.games.battalion.presenters.forces import forces_of
from service.games.battalion.rules.arrivals import next_dice
from service.games.battalion.rules.forces import COMMAND, Company, Platoon
from service.games.battalion.rules.objectives import held_on
from service.games.battalion.rules.places import BattleTable, PlatoonPlace
from service.games.battalion.rules.state import Battle
from service.presenters.common import exhibit


def exhibits(battle: Battle) -> tuple[Exhibit, ...]:
    forces = (each for side in battle.fixture.sides for each in forces_of(battle, side))
    return (_tables(battle), *_rolls_to_come(battle), *forces)


def check_to_come(battle: Battle, platoon: Platoon) -> str:
    """Of a platoon that is breaking out."""
    side, command = platoon.company.side, battle.teams.get((platoon.company.id, COMMAND))
    turn = max(platoon.next_check, battle.turn if battle.to_play == side else battle.next_turn_of(side))
    return f"checks to enter in turn {turn}" + ", with a re-roll" * bool(command and command.escort == platoon.id)


def _tables(battle: Battle) -> Exhibit:
    rows = ((table.capitalize(), _forces_on(battle, table), _fight(battle, table)) for table in BattleTable)
    subtitle = _moment(battle) + ", by the logged actions" * bool(battle.slip)
    return exhibit("The three tables", subtitle, ("Table", "Who is there", "The fight"), rows)


def _moment(battle: Battle) -> str:
    if battle.to_play is None:
        return "Before turn 1"
    if battle.decision:
        return f"As the battle ended, in turn {battle.turn}"
    return f"In turn {battle.turn}, with {battle.fixture.side_name(battle.to_play)} to play"


def _forces_on(battle: Battle, table: BattleTable) -> str:
    sentences = []
    for side, name in battle.fixture.side_names.items():
        if count := battle.present.get((side, table)):
            air = f"; air: {battle.companies[held].label}" if (held := battle.air.get((table, side))) else ""
            sentences.append(f"{name}: {counted(count, 'platoon')}{air}.")
    return " ".join(sentences) or "Nobody."


def _fight(battle: Battle, table: BattleTable) -> str:
    if end := battle.ended_flanks.get(table):
        return f"Ended in turn {end.turn}: {end.why}."
    going_on = "Under way." if battle.to_play else "Not begun."
    held = f" Attacker's objectives: {held_on(battle, table)}." * bool(battle.to_play)
    return (going_on if battle.in_play else "Ended with the battle.") + held


def _rolls_to_come(battle: Battle) -> list[Exhibit]:
    rows = [
        (name, *roll)
        for side, name in battle.fixture.side_names.items()
        for company in battle.companies_of(side)
        for roll in _rolls_of(battle, company)
    ]
    subtitle = "Each 5 or 6 of a company's dice brings a platoon."
    return [exhibit("Rolls to come", subtitle, ("Side", "Who", "Next roll"), rows)] if rows and battle.in_play else []


def _rolls_of(battle: Battle, company: Company) -> Iterator[tuple[str, str]]:
    if company.id in battle.checks_due:
        commander = battle.fixture.commander_name(company.side)
        yield commander, f"checks morale now, as {company.label} was wiped out"
    if roll := next_dice(battle, company):
        (dice, turn), table = roll, battle.marches[company.id].table
        yield company.label, f"rolls {counted(dice, 'die', 'dice')} in turn {turn} for {table.label}"
    for platoon in battle.platoons_of(company):
        if platoon.place is PlatoonPlace.BREAKING_OUT:
            yield platoon.title, check_to_come(battle, platoon)
