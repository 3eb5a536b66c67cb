"""All that might happen next in a battle."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, product

from service.domain.candidates import Ask, Candidate, choice_of
from service.domain.series.candidates import challenges, naming_the_winner, ruling
from service.domain.words import counted
from service.games.battalion.rules.arrivals import CompanyDiceRolled, PlatoonLeftReserve, marching
from service.games.battalion.rules.breakouts import PlatoonBrokeOut, could_go_with
from service.games.battalion.rules.defence import FULL_COMPANY, BattleMusterClosed, BattleRollOffWon
from service.games.battalion.rules.endings import BattleConceded
from service.games.battalion.rules.entering import PlatoonEntryChecked, TeamArrived, host_refusal, hosts_for
from service.games.battalion.rules.forces import Company, CompanyArm, Platoon
from service.games.battalion.rules.losses import CompanyBroke, PlatoonDestroyed, TeamDestroyed
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.rules.objectives import contested
from service.games.battalion.rules.orders import BattleOrdersGiven, CompanyCommitted
from service.games.battalion.rules.places import BattleTable, FlankHalf, PlatoonPlace
from service.games.battalion.rules.slips import BattleReported
from service.games.battalion.rules.state import Battle, CompanyOrder
from service.games.battalion.rules.teams import would_be_led
from service.games.battalion.rules.turns import (
    FIRST_TURN_TO_HOLD_OUT,
    BattleTimeCalled,
    BattleTurnHandedOver,
    BattleTurnStarted,
)

MUSTER = (
    Ask("company", "An id for the company"),
    Ask("name", "Its name"),
    choice_of("arm", "Its arm", ((arm, arm.capitalize()) for arm in CompanyArm)),
    Ask("points", "Its points"),
    Ask("platoons", "An id for each platoon"),
    Ask("platoon_names", "A name for each platoon"),
    choice_of("table", "Where it starts", [*((each, each.label) for each in BattleTable), (None, "held back")]),
    Ask("reserves", "The ids of a defender's platoons that start in reserve"),
    Ask("air_support", "The dice in its air support pool"),
    Ask("teams", "An id and a name for each independent team but the two that command"),
)
HALF = choice_of("half", "It leaves by", [(None, "Not noted"), *((each, f"The {each} half") for each in FlankHalf)])


def candidates(battle: Battle) -> Iterator[Candidate]:
    fixture = battle.fixture
    if battle.to_play is None:
        yield from _before_play(battle)
    else:
        for company in battle.companies.values():
            yield from _of_company(battle, company)
        yield from _turns(battle)
    for side, name in fixture.side_names.items():
        yield Candidate(name, "Concedes", BattleConceded(side))
    [leader, *_] = battle.decision.top if battle.decision else fixture.sides
    yield Candidate("", "Report the result", BattleReported(leader), [naming_the_winner(fixture)])
    yield from challenges(fixture)
    yield ruling(fixture)


def _before_play(battle: Battle) -> Iterator[Candidate]:
    fixture, waits = battle.fixture, battle.in_play
    number = next(each for each in count(len(battle.companies) + 1) if f"company-{each}" not in battle.companies)
    for player, name in fixture.names.items():
        example = CompanyMustered(
            company=f"company-{number}",
            name=f"Company {number}",
            player=player,
            arm=CompanyArm.TANK,
            points=FULL_COMPANY,
            platoons=("first",),
            platoon_names=("1st Platoon",),
        )
        yield Candidate(name, "Musters a company", example, MUSTER)
    yield Candidate("", "Close the muster", BattleMusterClosed(), is_awaited=waits and not battle.muster_closed)
    for side, name in fixture.side_names.items():
        yield Candidate(name, "Wins the roll-off", BattleRollOffWon(side))
        held_back = (company for company in battle.companies_of(side) if not company.table)
        orders = ((CompanyOrder(c.id, t), f"{c.label} to {t.label}") for c, t in product(held_back, BattleTable))
        ask = choice_of("orders", "Who reinforces in turn 1, one table a company", orders)
        yield Candidate(name, "Gives orders", BattleOrdersGiven(side), [ask])
    yield Candidate("", "Start the attacker's turn", BattleTurnStarted(), is_awaited=waits and bool(battle.defender))


def _turns(battle: Battle) -> Iterator[Candidate]:
    grounds = contested(battle)
    asks = [
        choice_of(each.field, f"Objectives held {each.where}", ((n, str(n)) for n in range(each.objectives + 1)))
        for each in grounds
    ]
    as_before = BattleTurnStarted(**{ground.field: battle.held[ground.field] for ground in grounds})
    for example in (as_before, replace(as_before, forward=0, rear=0)):
        yield Candidate("", "Start the attacker's turn", example, asks)
    clear = choice_of("zones_clear", "Both zones are clear of the attacker", [(False, "No"), (True, "Yes")])
    may_hold_out = battle.next_turn_of(battle.defender) >= FIRST_TURN_TO_HOLD_OUT
    yield Candidate("", "Start the defender's turn", BattleTurnHandedOver(), [clear] if may_hold_out else ())
    yield Candidate("", "Time is called", BattleTimeCalled())


def _of_company(battle: Battle, company: Company) -> Iterator[Candidate]:
    about, commander = company.label, battle.fixture.commander_name(company.side)
    for table in BattleTable:
        yield Candidate(about, f"Committed to {table.label}", CompanyCommitted(company.id, table))
    if waiting := marching(battle, company):
        dice = (1,) * battle.marches[company.id].dice_in(battle.turn)
        arrivals = ((platoon, company.platoon_labels[platoon]) for platoon in waiting)
        asks = [Ask("dice", "The dice as rolled"), choice_of("platoons", "One for each 5 or 6", arrivals)]
        yield Candidate(about, f"Rolls {counted(len(dice), 'die', 'dice')}", CompanyDiceRolled(company.id, dice), asks)
    if company.id in battle.checks_due:
        yield Candidate(about, f"{commander} passes the check", CompanyBroke(company.id, True))
        yield Candidate(about, f"{commander} fails, and withdraws", CompanyBroke(company.id, False))
    else:
        outcomes = [(True, "Passed"), (False, "Failed, which loses the battle")]
        passed = choice_of("commander_passed", f"{commander}'s morale check", outcomes)
        yield Candidate(about, "Breaks", CompanyBroke(company.id, True), [passed])
    for platoon in battle.platoons_of(company):
        yield from _of_platoon(battle, platoon)
    for team in battle.teams_of(company):
        yield Candidate(team.title, "Destroyed", TeamDestroyed(company.id, team.id))
        yield Candidate(team.title, "Arrives", TeamArrived(company.id, team.id))


def _of_platoon(battle: Battle, platoon: Platoon) -> Iterator[Candidate]:
    about, key = platoon.title, platoon.key
    yield Candidate(about, "Destroyed", PlatoonDestroyed(*key))
    yield Candidate(about, "Leaves reserve", PlatoonLeftReserve(*key))
    teams = choice_of("teams", "Leaving with it", ((each.id, each.label) for each in could_go_with(battle, platoon)))
    yield Candidate(about, "Breaks out", PlatoonBrokeOut(*key), [teams, HALF] if teams.options else [HALF])
    if platoon.place is PlatoonPlace.BREAKING_OUT:
        yield Candidate(about, "Fails its check", PlatoonEntryChecked(*key, False))
        yield from _entries(battle, platoon)


def _entries(battle: Battle, platoon: Platoon) -> Iterator[Candidate]:
    """Only under those who could command it, since a phone offers them unchecked once the check falls due."""
    hosts = hosts_for(battle, platoon.company.side)
    commands: dict[str | None, str] = {host.id: host.label for host in hosts}
    if would_be_led(battle, platoon) or platoon.company in hosts or not hosts:
        commands = {None: "its own command", **commands}
    for host, words in commands.items():
        if not host_refusal(battle, platoon, host):
            yield Candidate(platoon.title, f"Enters under {words}", PlatoonEntryChecked(*platoon.key, True, host))
