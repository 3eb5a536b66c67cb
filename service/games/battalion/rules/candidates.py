"""All that might happen next in a battle, and how its three tables stand."""

from collections.abc import Iterator
from itertools import count, product

from service.domain.candidates import Ask, Candidate, choice_of
from service.domain.series.candidates import ruling
from service.domain.views import Objective
from service.games.battalion.rules.arrivals import CompanyDiceRolled, PlatoonLeftReserve, marching
from service.games.battalion.rules.breakouts import PlatoonBrokeOut, PlatoonEntryChecked
from service.games.battalion.rules.defence import FULL_COMPANY, BattleMusterClosed, BattleRollOffWon
from service.games.battalion.rules.forces import BattleTable, Company, CompanyArm, Platoon, PlatoonPlace
from service.games.battalion.rules.losses import CompanyBroke, PlatoonDestroyed
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.rules.orders import BattleOrdersGiven, CompanyCommitted
from service.games.battalion.rules.state import Battle, CompanyOrder
from service.games.battalion.rules.turns import BattleTimeCalled, BattleTurnHandedOver, BattleTurnStarted

OBJECTIVES_HELD = (
    Ask("forward", "Objectives held in the Forward zone"),
    Ask("rear", "Objectives held in the Rear Area zone"),
    Ask("left", "Objectives held on the left flank"),
    Ask("right", "Objectives held on the right flank"),
)
YES_OR_NO = [(False, "No"), (True, "Yes")]


def objectives(battle: Battle) -> Iterator[Objective]:
    for table in BattleTable:
        end = battle.ended_flanks.get(table)
        status = f"ended in turn {end.turn}: {end.why}" if end else "decided" if battle.decision else "fought over"
        yield Objective(table.label.capitalize(), status, {"table": table.value}, gone=bool(end or battle.decision))


def candidates(battle: Battle) -> Iterator[Candidate]:
    yield from _before_play(battle)
    for company in battle.companies.values():
        yield from _of_company(battle, company)
    for platoon in battle.platoons.values():
        yield from _of_platoon(battle, platoon)
    yield Candidate("", "Start the attacker's turn", BattleTurnStarted(), OBJECTIVES_HELD if battle.to_play else ())
    clear = choice_of("zones_clear", "Both zones are clear of the attacker", YES_OR_NO)
    yield Candidate("", "Start the defender's turn", BattleTurnHandedOver(), [clear])
    yield Candidate("", "Time is called", BattleTimeCalled())
    yield ruling(battle.fixture)


def _before_play(battle: Battle) -> Iterator[Candidate]:
    fixture = battle.fixture
    asks = [
        Ask("company", "An id for the company"),
        Ask("name", "Its name"),
        choice_of("arm", "Its arm", ((arm, arm.capitalize()) for arm in CompanyArm)),
        Ask("points", "Its points"),
        Ask("platoons", "An id for each platoon"),
        choice_of("table", "Where it starts", [*((each, each.label) for each in BattleTable), (None, "held back")]),
        Ask("reserves", "The ids of a defender's platoons that start in reserve"),
        Ask("air_support", "The dice in its air support pool"),
    ]
    number = next(each for each in count(1) if f"company-{each}" not in battle.companies)
    for player, name in fixture.names.items():
        example = CompanyMustered(
            company=f"company-{number}",
            name=f"Company {number}",
            player=player,
            arm=CompanyArm.TANK,
            points=FULL_COMPANY,
            platoons=("first",),
        )
        yield Candidate(name, "Musters a company", example, asks)
    yield Candidate("", "Close the muster", BattleMusterClosed())
    for side in fixture.sides:
        yield Candidate(fixture.side_name(side), "Wins the roll-off", BattleRollOffWon(side))
        held_back = (company for company in battle.companies_of(side) if not company.table)
        orders = ((CompanyOrder(c.id, t), f"{c.name} to {t.label}") for c, t in product(held_back, BattleTable))
        ask = choice_of("orders", "Who reinforces in turn 1, one table a company", orders)
        yield Candidate(fixture.side_name(side), "Gives orders", BattleOrdersGiven(side), [ask])


def _of_company(battle: Battle, company: Company) -> Iterator[Candidate]:
    for table in BattleTable:
        yield Candidate(company.name, f"Committed to {table.label}", CompanyCommitted(company.id, table))
    if waiting := marching(battle, company):
        dice = (1,) * battle.marches[company.id].dice_in(battle.turn)
        arrivals = ((platoon, company.platoon_name(platoon)) for platoon in waiting)
        asks = [Ask("dice", "The dice as rolled"), choice_of("platoons", "One for each 5 or 6", arrivals)]
        yield Candidate(company.name, "Rolls for its platoons", CompanyDiceRolled(company.id, dice), asks)
    passed = choice_of("commander_passed", "The commander-in-chief passes the morale check", YES_OR_NO)
    yield Candidate(company.name, "Breaks", CompanyBroke(company.id, True), [passed])


def _of_platoon(battle: Battle, platoon: Platoon) -> Iterator[Candidate]:
    about, key = platoon.label, (platoon.company.id, platoon.id)
    yield Candidate(about, "Destroyed", PlatoonDestroyed(*key))
    yield Candidate(about, "Leaves reserve", PlatoonLeftReserve(*key))
    yield Candidate(about, "Breaks out", PlatoonBrokeOut(*key))
    if platoon.place is PlatoonPlace.BREAKING_OUT:
        yield Candidate(about, "Fails its check to enter", PlatoonEntryChecked(*key, False))
        yield Candidate(about, "Enters under its own command", PlatoonEntryChecked(*key, True))
        for host in battle.companies_of(platoon.company.side):
            yield Candidate(about, f"Enters under {host.name}", PlatoonEntryChecked(*key, True, host.id))
