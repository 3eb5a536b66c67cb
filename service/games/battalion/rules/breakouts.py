"""Leaving a flank by the enemy's edge, and reaching the main table."""

from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Step
from service.domain.fields import Id, Malformed, about
from service.domain.refusals import Refusal
from service.domain.words import listed
from service.games.battalion.rules.action import PlatoonAction, require_own_turn, require_place
from service.games.battalion.rules.arrivals import regain_command
from service.games.battalion.rules.flanks import break_out
from service.games.battalion.rules.forces import MAIN, Company, PlatoonPlace
from service.games.battalion.rules.state import Battle

ENTRY_RULE = "A platoon that has broken out enters the main table on a morale check, made as each of its turns starts."
HOST_RULE = "A platoon that enters without its own command joins a company of its side on the main table."


@dataclass(frozen=True)
class PlatoonBrokeOut(PlatoonAction):
    """A platoon's last team leaves a flank by the enemy's edge."""

    kind = "platoon_broke_out"
    example = {"company": "cedar", "platoon": "tanks-1"}

    def play(self, battle: Battle) -> Step:
        platoon = battle.platoon(self.company, self.platoon)
        require_place(platoon, PlatoonPlace.ON_TABLE, "A platoon breaks out from a flank table")
        if platoon.table is MAIN:
            raise Refusal(
                "not_on_a_flank",
                f"Breakouts are made from the flanks, and {platoon.label} is on the main table. Check the platoon.",
            )
        require_own_turn(battle, platoon.company, "A platoon breaks out")
        break_out(battle, platoon)
        rule = "A platoon that breaks out is neither present nor destroyed on its flank."
        return Step(rule, f"{platoon.label} breaks out of the {platoon.table} flank.")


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
            raise Refusal("check_not_due", f"{ENTRY_RULE} Check for {platoon.label} in turn {platoon.next_check}.")
        if not self.passed:
            battle.amend(platoon, next_check=battle.turn + 1)
            return Step(ENTRY_RULE, f"{platoon.label} fails its check, and is still on its way.")

        self._check_host(battle, platoon.company)
        battle.move(platoon, PlatoonPlace.ON_TABLE, host=self.host)
        entry = f"{platoon.label} passes its check, and enters the main table under"
        if self.host:
            return Step(f"{ENTRY_RULE} {HOST_RULE}", f"{entry} {battle.companies[self.host].name}.")
        return Step(ENTRY_RULE, f"{entry} its own command.{regain_command(battle, platoon.company)}")

    def _check_host(self, battle: Battle, company: Company) -> None:
        hosts = [each.id for each in battle.companies_of(company.side) if battle.table_of(each) is MAIN]
        if self.host and company.id in hosts:
            raise Refusal("own_command", f"{company.name} is on the main table, and commands its own. Name no host.")
        # With no company there to join, even the platoon of a broken one has to stand alone.
        needs_host = company.id in battle.broken and hosts
        if (self.host or needs_host) and self.host not in hosts:
            names = listed((battle.companies[host].name for host in hosts), "or")
            remedy = f"Name {names} as its host" if hosts else "None is there: name no host"
            raise Refusal("wrong_host", f"{HOST_RULE} {remedy}.")
