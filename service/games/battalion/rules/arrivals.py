"""Platoons coming onto a table: on their company's dice, or out of reserve."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.domain.event import Step
from service.domain.fields import Id, Malformed, about
from service.domain.refusals import Refusal
from service.domain.words import counted, listed
from service.games.battalion.rules.action import CompanyAction, PlatoonAction, require_own_turn, require_place
from service.games.battalion.rules.forces import SECOND, Company, March
from service.games.battalion.rules.muster import MOST_PLATOONS
from service.games.battalion.rules.places import MAIN, MARCHING, PlatoonPlace
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.teams import also_arriving, bring_on, has_command_on_main, regain_command

ARRIVES_ON = 5
DICE_RULE = (
    "A reinforcing company rolls one die in its first turn and one more in each after; each 5+ brings a platoon."
)

Die = Annotated[int, Meta(ge=1, le=6)]


@dataclass(frozen=True)
class CompanyDiceRolled(CompanyAction):
    """This turn's roll for a company that is reinforcing or falling back, and the platoons that it brings on."""

    kind = "company_dice_rolled"
    example = {"company": "elm", "dice": [2, 5], "platoons": ["tanks-1"]}

    dice: Annotated[
        tuple[Die, ...], Meta(min_length=1, max_length=100), about("As rolled: one in its first turn, two in the next.")
    ]
    platoons: Annotated[
        tuple[Id, ...], Meta(max_length=MOST_PLATOONS), about("Those that arrive: one for each 5 or 6.")
    ] = ()

    def __post_init__(self) -> None:
        if len(set(self.platoons)) < len(self.platoons):
            raise Malformed("platoons", "A platoon is listed twice. List each once.")

    def play(self, battle: Battle) -> Step:
        company = battle.company(self.company)
        waiting = marching(battle, company)
        if not waiting:
            raise Refusal(
                "not_reinforcing",
                f"Only a company on its way to a table rolls, and no platoon of {company.label} is. "
                "If it is held back, commit it first.",
            )
        require_own_turn(battle, company, "A company rolls for its platoons")
        march = battle.marches[company.id]
        self._check_dice(company, march, battle.turn)
        self._check_platoons(company, waiting)

        battle.marches[company.id] = replace(march, last_rolled=battle.turn, arrived=march.arrived + len(self.platoons))
        for platoon in self.platoons:
            battle.move(battle.platoon(company.id, platoon), PlatoonPlace.ON_TABLE)
        brought = company.name_platoons(self.platoons) or "nothing"
        roll = f"{company.label} rolls {listed(self.dice)}, and brings {brought}"
        sequel = _bring_teams(battle, company) if self.platoons else ""
        return Step(DICE_RULE, f"{roll} onto {march.table.label}.{sequel}")

    def _check_dice(self, company: Company, march: March, turn: int) -> None:
        if not march.is_due_in(turn):
            raise Refusal(
                "roll_not_due",
                f"A company rolls once, as its turn starts. {company.label} next rolls in turn {turn + 1}.",
            )
        if len(self.dice) != (due := march.dice_in(turn)):
            raise Refusal("dice_count", f"{DICE_RULE} Record {counted(due, 'die', 'dice')} for {company.label}.")

    def _check_platoons(self, company: Company, waiting: list[str]) -> None:
        due = min(sum(die >= ARRIVES_ON for die in self.dice), len(waiting))
        if len(self.platoons) != due or not set(self.platoons) <= set(waiting):
            names = company.name_platoons(waiting)
            remedy = f"Name {due} of those on their way: {names}" if due else "Name no platoon"
            raise Refusal("wrong_arrivals", f"{DICE_RULE} {remedy}.")


@dataclass(frozen=True)
class PlatoonLeftReserve(PlatoonAction):
    """A defending platoon that started in reserve comes onto its company's table."""

    kind = "platoon_left_reserve"
    example = {"company": "alder", "platoon": "mortars"}

    def play(self, battle: Battle) -> Step:
        platoon = battle.platoon(self.company, self.platoon)
        require_place(platoon, PlatoonPlace.IN_RESERVE, "Only a platoon in reserve can leave it")
        require_own_turn(battle, platoon.company, "A platoon leaves reserve")
        battle.move(platoon, PlatoonPlace.ON_TABLE)
        now = battle.platoon(self.company, self.platoon).whereabouts
        return Step("The defender's reserves join their own table.", f"{platoon.title} leaves reserve, and is {now}.")


def marching(battle: Battle, company: Company) -> list[str]:
    return [platoon.id for platoon in battle.platoons_of(company) if platoon.place in MARCHING]


def next_dice(battle: Battle, company: Company) -> tuple[int, int] | None:
    """How many it rolls next, and in which turn, while it has platoons on their way."""
    if battle.decision or not marching(battle, company):
        return None
    march = battle.marches[company.id]
    rolls_now = battle.to_play == company.side and march.is_due_in(battle.turn)
    turn = battle.turn if rolls_now else battle.next_turn_of(company.side)
    return march.dice_in(turn), turn


def _bring_teams(battle: Battle, company: Company) -> str:
    """The 2I/C comes with the second platoon, or the only one. Every other team comes with the first."""
    march = battle.marches[company.id]
    waits = SECOND if march.arrived < 2 and marching(battle, company) else None
    teams = [each for each in battle.teams_of(company) if each.is_loose and each.place in MARCHING and each.id != waits]
    bring_on(battle, teams)
    is_in_command = march.table is MAIN and has_command_on_main(battle, company)
    return also_arriving(teams) + (regain_command(battle, company) if is_in_command else "")
