"""What its losses do to a company."""

from service.games.battalion.rules.forces import Company
from service.games.battalion.rules.places import LOST, PlatoonPlace
from service.games.battalion.rules.state import FIRST_RULINGS, Battle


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
