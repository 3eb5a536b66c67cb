"""Independent teams: which of them arrive with a platoon, and what a command team's arrival brings about."""

from collections.abc import Sequence

from service.domain.words import listed
from service.games.battalion.rules.forces import SECOND, Company, IndependentTeam, Platoon
from service.games.battalion.rules.places import LOST, MAIN, PlatoonPlace
from service.games.battalion.rules.state import FIRST_RULINGS, Battle


def bring_on(battle: Battle, teams: Sequence[IndependentTeam]) -> None:
    """Onto the table that they are bound for."""
    for team in teams:
        battle.move_team(team, PlatoonPlace.ON_TABLE, team.table)


def also_arriving(teams: Sequence[IndependentTeam]) -> str:
    return f" Also arriving: {listed(team.label for team in teams)}." if teams else ""


def has_command_on_main(battle: Battle, company: Company) -> bool:
    """The first rulings followed no teams, and took this for granted."""
    teams = battle.teams_of(company)
    return battle.rulings == FIRST_RULINGS or any(team.commands and team.is_on(MAIN) for team in teams)


def regain_command(battle: Battle, company: Company) -> str:
    """A command team has reached the main table, and takes back the platoons that got there first."""
    guests = [each for each in battle.platoons_of(company) if each.host and each.place not in LOST]
    for platoon in guests:
        battle.amend(platoon, host=None)
    return f" {company.label} takes back command of {listed(each.label for each in guests)}." if guests else ""


def stragglers(battle: Battle, company: Company) -> list[IndependentTeam]:
    """The teams that the end of a flank sent to the main table, and that no roll of the company's dice will bring."""
    if any(platoon.place is PlatoonPlace.FALLING_BACK for platoon in battle.platoons_of(company)):
        return []
    on_the_way = (PlatoonPlace.BREAKING_OUT, PlatoonPlace.FALLING_BACK)
    return [team for team in battle.teams_of(company) if team.is_loose and team.place in on_the_way]


def would_be_led(battle: Battle, platoon: Platoon) -> bool:
    """Whether, by the log, one of its own command teams comes to the main table with it, or is there."""
    with_it = [*battle.escorted_by(platoon), *stragglers(battle, platoon.company)]
    return has_command_on_main(battle, platoon.company) or any(team.commands for team in with_it)


def spare_second(battle: Battle, company: Company) -> IndependentTeam | None:
    team = battle.teams.get((company.id, SECOND))
    return team if team and team.is_loose else None
