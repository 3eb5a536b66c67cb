"""Destroyed platoons, broken companies, and the nerve of a commander-in-chief."""

from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Step
from service.domain.fields import about
from service.domain.refusals import Refusal
from service.domain.views import Note
from service.domain.words import counted
from service.games.battalion.rules.action import BattleAction, CompanyId, PlatoonAction, require_place
from service.games.battalion.rules.forces import LOST, Company, PlatoonPlace
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.turns import BattleEnding, decide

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
        rule = "A destroyed platoon counts against its own company, unless it had joined another."
        return Step(rule, f"{platoon.label} is destroyed {platoon.whereabouts}.")


@dataclass(frozen=True)
class CompanyBroke(BattleAction):
    """A company fails its morale check, after any re-roll, and its commander-in-chief checks in turn."""

    kind = "company_broke"
    example = {"company": "alder", "commander_passed": True}

    company: CompanyId
    commander_passed: Annotated[bool, about("The commander-in-chief's morale check. Failing it loses the battle.")]

    def play(self, battle: Battle) -> Step:
        company, fixture = battle.company(self.company), battle.fixture
        _require_in_the_fight(battle, company)
        if not battle.is_below_half(company):
            oddity = f"{company.name} broke in turn {battle.turn}, though the log does not have it below half strength."
            battle.notes.append(Note("broke_above_half", oddity))
        battle.broken[company.id] = battle.turn
        routed = [platoon for platoon in battle.commanded_by(company) if platoon.place not in LOST]
        for platoon in routed:
            battle.move(platoon, PlatoonPlace.ROUTED)

        commander = fixture.name_of(fixture.commander_of(company.side))
        rout = f"{company.name} breaks, with {counted(len(routed), 'platoon')} routed."
        if self.commander_passed:
            return Step(NERVE_RULE, f"{rout} {commander} passes the morale check, and fights on.")
        how = f"{commander} withdrew when {company.name} broke"
        decide(battle, fixture.enemy_of(company.side), BattleEnding.WITHDRAWAL, how)
        return Step(NERVE_RULE, f"{rout} {commander} fails the morale check, and withdraws.")


def _require_in_the_fight(battle: Battle, company: Company) -> None:
    if company.id in battle.broken:
        raise Refusal(
            "already_broken",
            f"A company breaks once, and {company.name} did in turn {battle.broken[company.id]}. "
            "If it did not, void that entry.",
        )
    if not any(platoon.place in (PlatoonPlace.ON_TABLE, *LOST) for platoon in battle.commanded_by(company)):
        raise Refusal(
            "not_engaged",
            f"A company checks morale on a table, and {company.name} has no platoon on one, and has lost none. "
            "Check the company.",
        )
