"""Destroyed platoons and teams, broken companies, and the nerve of a commander-in-chief."""

from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Step
from service.domain.fields import about
from service.domain.refusals import Refusal
from service.domain.views import Note
from service.domain.words import counted
from service.games.battalion.rules.action import CompanyAction, PlatoonAction, TeamAction, misplaced, require_place
from service.games.battalion.rules.endings import BattleEnding, decide
from service.games.battalion.rules.forces import Company
from service.games.battalion.rules.places import LOST, PlatoonPlace
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.strength import rout

NERVE_RULE = "When a company breaks, its commander-in-chief checks morale. One who fails withdraws, and loses."


@dataclass(frozen=True)
class PlatoonDestroyed(PlatoonAction):
    """A platoon on one of the tables is destroyed, or fails its own morale and leaves the battle."""

    kind = "platoon_destroyed"
    example = {"company": "alder", "platoon": "rifles-1"}

    def play(self, battle: Battle) -> Step:
        platoon = battle.platoon(self.company, self.platoon)
        require_place(platoon, PlatoonPlace.ON_TABLE, "Only a platoon on a table can be destroyed")
        battle.move(platoon, PlatoonPlace.DESTROYED)
        battle.mid_turn = True
        rule = "A destroyed platoon counts against its own company, unless it had joined another."
        return Step(rule, f"{platoon.title} is destroyed {platoon.whereabouts}.")


@dataclass(frozen=True)
class TeamDestroyed(TeamAction):
    """A Company Command, a 2I/C or another independent team is destroyed on one of the tables."""

    kind = "team_destroyed"
    example = {"company": "alder", "team": "command"}

    def play(self, battle: Battle) -> Step:
        team = battle.team(self.company, self.team)
        if team.place is not PlatoonPlace.ON_TABLE:
            raise misplaced(team, "Only a team on a table can be destroyed")
        battle.move_team(team, PlatoonPlace.DESTROYED, team.table)
        battle.mid_turn = True
        rule = "An independent team is no platoon, so its company's strength is as it was."
        return Step(rule, f"{team.title} is destroyed {team.whereabouts}.")


@dataclass(frozen=True)
class CompanyBroke(CompanyAction):
    """A company fails its morale check, after any re-roll, and its commander-in-chief checks in turn. For one that was
    wiped out, and so has broken already, it records the commander's check alone."""

    kind = "company_broke"
    example = {"company": "alder", "commander_passed": True}

    commander_passed: Annotated[bool, about("The commander-in-chief's morale check. Failing it loses the battle.")]

    def play(self, battle: Battle) -> Step:
        company, fixture = battle.company(self.company), battle.fixture
        if reminder := battle.checks_due.pop(company.id, None):
            battle.notes.remove(reminder)
            cause = f"{company.label} has been wiped out."
        else:
            cause = _break(battle, company)
        commander = fixture.commander_name(company.side)
        if self.commander_passed:
            return Step(NERVE_RULE, f"{cause} {commander} passes the morale check, and fights on.")
        how = f"{commander} withdrew when {company.label} broke"
        decide(battle, fixture.enemy_of(company.side), BattleEnding.WITHDRAWAL, how)
        return Step(NERVE_RULE, f"{cause} {commander} fails the morale check, and withdraws.")


def _break(battle: Battle, company: Company) -> str:
    _require_in_the_fight(battle, company)
    if not battle.is_below_half(company):
        oddity = f"{company.label} broke in turn {battle.turn}, though the log does not have it below half strength."
        battle.notes.append(Note("broke_above_half", oddity))
    return f"{company.label} breaks, with {counted(rout(battle, company), 'platoon')} routed."


def _require_in_the_fight(battle: Battle, company: Company) -> None:
    if company.id in battle.broken:
        raise Refusal(
            "already_broken",
            f"{company.label} broke in turn {battle.broken[company.id]}, and the morale check of "
            f"{battle.fixture.commander_name(company.side)} has been entered already, as passed. If that is wrong, "
            "ask whoever entered it to take it back, or call a judge.",
        )
    if not any(platoon.place in (PlatoonPlace.ON_TABLE, *LOST) for platoon in battle.commanded_by(company)):
        raise Refusal(
            "not_engaged",
            f"A company checks morale on a table, and {company.label} has no platoon on one, and has lost none. "
            "Check the company.",
        )
