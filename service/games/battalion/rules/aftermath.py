"""What follows from an action with no event of its own: a flank ends, a company weakens, air support changes hands."""

from service.domain.words import counted
from service.games.battalion.rules.forces import Company, March, Platoon
from service.games.battalion.rules.places import FLANKS, LOST, MAIN, BattleTable, FlankHalf, PlatoonPlace
from service.games.battalion.rules.state import FIRST_RULINGS, Battle, BattleFlankEnd


def break_out(battle: Battle, platoon: Platoon, half: FlankHalf | None = None) -> None:
    next_check = battle.next_turn_of(platoon.company.side)
    battle.move(
        platoon,
        PlatoonPlace.BREAKING_OUT,
        table=MAIN,
        broke_out_of=platoon.table,
        exit_half=half,
        next_check=next_check,
    )


def fall_back(battle: Battle, platoon: Platoon) -> None:
    battle.move(platoon, PlatoonPlace.FALLING_BACK, table=MAIN, fell_back_from=platoon.table)
    battle.marches[platoon.company.id] = March(MAIN, battle.next_turn_of(platoon.company.side))


def end_flank(battle: Battle, flank: BattleTable, why: str, *, wiped_out: bool = False) -> str:
    """Sends on all who are there or bound there, of either side."""
    battle.ended_flanks[flank] = BattleFlankEnd(battle.turn, why)
    send, deed = (break_out, "breaking out") if wiped_out else (fall_back, "falling back")
    survivors = [each for each in battle.platoons.values() if each.table is flank and each.place not in LOST]
    for platoon in survivors:
        send(battle, platoon)
    for team in [each for each in battle.teams.values() if each.table is flank and each.is_loose]:
        battle.move_team(team, PlatoonPlace.BREAKING_OUT if wiped_out else PlatoonPlace.FALLING_BACK, MAIN)
    return f"The fight on {flank.label} ends, with {counted(len(survivors), 'platoon')} {deed}: {why}."


def settle_flanks(battle: Battle) -> list[str]:
    """Ends each flank on which a side has no platoon left, and says so."""
    return [
        _end_without(battle, flank, side)
        for flank in FLANKS
        for side in battle.fixture.sides
        if flank not in battle.ended_flanks and not battle.is_present(side, flank)
    ]


def _end_without(battle: Battle, flank: BattleTable, side: str) -> str:
    name = battle.fixture.side_name(side)
    if any(platoon.broke_out_of is flank for platoon in battle.platoons_of_side(side)):
        return end_flank(battle, flank, f"the last survivors of {name} broke out")
    return end_flank(battle, flank, f"{name} lost every platoon there", wiped_out=True)


def settle_strength(battle: Battle, company: Company) -> list[str]:
    """Breaks a company that has been wiped out, or notes that it has fallen below half strength, and says so."""
    if battle.rulings == FIRST_RULINGS or company.id in battle.broken:
        return []
    if all(platoon.place in LOST for platoon in battle.platoons_of(company)):
        return [_wipe_out(battle, company)]
    if company.id in battle.weakened or not battle.checks_morale(company):
        return []
    battle.weakened.add(company.id)
    battle.note("below_half_strength", f"{company.label} fell below half strength in turn {battle.turn}.")
    return [f"{company.label} is below half strength, and checks its morale."]


def rout(battle: Battle, company: Company) -> int:
    """Breaks it, and returns how many platoons that takes out of the battle."""
    battle.broken[company.id] = battle.turn
    routed = [platoon for platoon in battle.commanded_by(company) if platoon.place not in LOST]
    for platoon in routed:
        battle.move(platoon, PlatoonPlace.ROUTED)
    for team in battle.teams_of(company):
        if team.is_loose:
            battle.move_team(team, PlatoonPlace.ROUTED, team.table)
    return len(routed)


def _wipe_out(battle: Battle, company: Company) -> str:
    rout(battle, company)
    commander = battle.fixture.commander_name(company.side)
    battle.note(
        "commander_check_due",
        f"{company.label} was wiped out in turn {battle.turn}, and the morale check of its commander-in-chief, "
        f"{commander}, has not been recorded.",
    )
    battle.checks_due[company.id] = battle.notes[-1]
    return f"{company.label} is wiped out, and counts as broken: {commander} must check morale."


def settle_air_support(battle: Battle) -> list[str]:
    """At each table, a side's largest dice pool controls it. Says where that changed hands."""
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
