"""Reaching the main table after a breakout."""

from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Step
from service.domain.fields import Id, Malformed, about
from service.domain.refusals import Refusal
from service.domain.words import listed
from service.games.battalion.rules import teams
from service.games.battalion.rules.action import PlatoonAction, TeamAction, misplaced, require_own_turn, require_place
from service.games.battalion.rules.forces import Company, Platoon
from service.games.battalion.rules.places import MAIN, PlatoonPlace
from service.games.battalion.rules.state import Battle

ENTRY_RULE = "A platoon that has broken out enters the main table on a morale check, made as each of its turns starts."
HOST_RULE = "A platoon that enters without its own command joins a company of its side on the main table."


@dataclass(frozen=True)
class PlatoonEntryChecked(PlatoonAction):
    """The morale check of a platoon that has broken out. If it passes, the platoon enters the main table."""

    kind = "platoon_entry_checked"
    example = {"company": "cedar", "platoon": "tanks-1", "passed": True, "host": "alder"}

    passed: Annotated[bool, about("After any re-roll.")]
    host: Annotated[
        Id | None,
        about("The company that it joins. Leave it out if its own command team comes with it, or is there already."),
    ] = None

    def __post_init__(self) -> None:
        if self.host and not self.passed:
            raise Malformed("host", "A platoon that fails its check joins nobody. Leave it out.")

    def play(self, battle: Battle) -> Step:
        platoon = battle.platoon(self.company, self.platoon)
        require_place(platoon, PlatoonPlace.BREAKING_OUT, "Only a platoon that is breaking out checks to enter")
        require_own_turn(battle, platoon.company, "A platoon checks to enter")
        if battle.turn < platoon.next_check:
            raise Refusal("check_not_due", f"{ENTRY_RULE} Check for {platoon.title} in turn {platoon.next_check}.")
        if not self.passed:
            battle.amend(platoon, next_check=battle.turn + 1)
            return Step(ENTRY_RULE, f"{platoon.title} fails its check, and is still on its way.")

        if refusal := host_refusal(battle, platoon, self.host):
            raise refusal
        entry = f"{platoon.title} passes its check, and enters the main table under"
        if self.host:
            battle.move(platoon, PlatoonPlace.ON_TABLE, host=self.host)
            return Step(f"{ENTRY_RULE} {HOST_RULE}", f"{entry} {battle.companies[self.host].label}.")
        return Step(ENTRY_RULE, f"{entry} its own command.{_enter_under_own_command(battle, platoon)}")


@dataclass(frozen=True)
class TeamArrived(TeamAction):
    """An independent team reaches the main table by itself, once no platoon of its company is left to bring it."""

    kind = "team_arrived"
    example = {"company": "cedar", "team": "command"}

    def play(self, battle: Battle) -> Step:
        team = battle.team(self.company, self.team)
        company, rule = team.company, "A team arrives alone only from a flank that has ended, with no platoon to follow"
        has_escort = any(platoon.place is PlatoonPlace.BREAKING_OUT for platoon in battle.platoons_of(company))
        if has_escort or team not in teams.stragglers(battle, company):
            raise misplaced(team, rule)
        require_own_turn(battle, company, "A team arrives")
        teams.bring_on(battle, [team])
        rejoined = teams.regain_command(battle, company) if team.commands else ""
        return Step(f"{rule}.", f"{team.title} reaches the main table.{rejoined}")


def hosts_for(battle: Battle, side: str) -> list[Company]:
    standing = (company for company in battle.companies_of(side) if company.id not in battle.broken)
    return [company for company in standing if any(each.is_on(MAIN) for each in battle.commanded_by(company))]


def host_refusal(battle: Battle, platoon: Platoon, host: str | None) -> Refusal | None:
    """Why it could not enter under that company or, with none, under its own command."""
    company, hosts = platoon.company, hosts_for(battle, platoon.company.side)
    is_broken = company.id in battle.broken
    brings_command = not is_broken and any(team.commands for team in battle.escorted_by(platoon))
    if host and (company in hosts or brings_command):
        return Refusal("own_command", f"{company.label} commands its own on the main table. Name no host.")
    has_command = company in hosts or teams.would_be_led(battle, platoon) or teams.spare_second(battle, company)
    # With no company there to join, even the platoon of a broken one has to stand alone.
    needs_host = (is_broken or not has_command) and hosts
    if (host or needs_host) and host not in [each.id for each in hosts]:
        names = listed((each.label for each in hosts), "or")
        remedy = f"Name {names} as its host" if hosts else "None is there: name no host"
        return Refusal("wrong_host", f"{HOST_RULE} {remedy}.")
    return None


def _enter_under_own_command(battle: Battle, platoon: Platoon) -> str:
    company, assumption = platoon.company, ""
    if not teams.would_be_led(battle, platoon) and (second := teams.spare_second(battle, company)):
        battle.move_team(second, PlatoonPlace.ON_TABLE, MAIN)
        assumption = battle.note(
            "command_assumed",
            f"{platoon.title} entered the main table in turn {battle.turn} under its own command, though no command "
            "team was recorded as breaking out. The 2I/C is taken to have come with it.",
        )
    escorted, stragglers = battle.escorted_by(platoon), teams.stragglers(battle, company)
    teams.bring_on(battle, stragglers)
    battle.move(platoon, PlatoonPlace.ON_TABLE)
    return teams.also_arriving([*escorted, *stragglers]) + assumption + teams.regain_command(battle, company)
