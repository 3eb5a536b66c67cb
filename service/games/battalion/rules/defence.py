"""Closing the muster, which settles who defends."""

from dataclasses import dataclass, replace
from typing import Annotated

from service.domain.event import Admission, Metadata, Step, unchanged
from service.domain.fields import Id, Whole, about, recorded
from service.domain.refusals import Refusal
from service.domain.series.events import MeetingEvent
from service.domain.words import listed
from service.games.battalion.rules.action import require_closed_muster
from service.games.battalion.rules.forces import CompanyArm
from service.games.battalion.rules.places import FLANKS, MAIN
from service.games.battalion.rules.state import FIRST_RULINGS, RULINGS, Battle

FULL_COMPANY = 1500
LINE_OF_BATTLE = {MAIN: 2, **dict.fromkeys(FLANKS, 1)}  # the full companies that a side needs, and all that attack
DEFENDS_WITH = (
    (CompanyArm.INFANTRY, max, "more"),
    (CompanyArm.MECHANISED, max, "more"),
    (CompanyArm.TANK, min, "fewer"),
)
DEFENCE_RULE = "The defender has more infantry companies; then more mechanised; then fewer tank; then wins a roll."


@dataclass(frozen=True)
class BattleMusterClosed(MeetingEvent[Battle]):
    """Every company is in. Checks both sides against the minimum, and works out who defends."""

    kind = "battle_muster_closed"
    upcasters = (unchanged,)
    example = {}

    rulings: Whole = recorded(FIRST_RULINGS)  # their edition, so that a stored battle stays as it was scored

    def admit(self, battle: Battle, admission: Admission) -> "BattleMusterClosed":
        return replace(self, rulings=RULINGS)

    def apply(self, battle: Battle, meta: Metadata) -> Step:
        if battle.muster_closed:
            raise Refusal("muster_closed", "The muster is closed already. Void that entry to open it again.")
        battle.refuse_after_the_end()
        _require_full_lines(battle)
        _require_every_player(battle)
        defender, why = _by_arms(battle)
        if defender:
            _take_the_defence(battle, defender)
        battle.muster_closed, battle.rulings = True, self.rulings
        if self.rulings == FIRST_RULINGS:
            battle.teams.clear()
        return Step(DEFENCE_RULE, f"The muster is closed. {why}{_note_extra_attackers(battle)}")


@dataclass(frozen=True)
class BattleRollOffWon(MeetingEvent[Battle]):
    """The roll that picks the defender, when the sides have the same number of companies of each arm."""

    kind = "battle_roll_off_won"
    example = {"side": "red"}

    side: Annotated[Id, about("The side that wins the roll, and so defends.")]

    def apply(self, battle: Battle, meta: Metadata) -> Step:
        name = battle.fixture.side_name(self.side)
        require_closed_muster(battle)
        if battle.defender:
            defender = battle.fixture.side_name(battle.defender)
            raise Refusal("no_roll_off", f"{DEFENCE_RULE} The defence has gone to {defender}, so go on to the orders.")
        battle.refuse_after_the_end()
        _take_the_defence(battle, self.side)
        return Step(DEFENCE_RULE, f"The defence goes to {name}, on the roll.{_note_extra_attackers(battle)}")


def _require_full_lines(battle: Battle) -> None:
    gaps = []
    for side, name in battle.fixture.side_names.items():
        tables = [company.table for company in battle.companies_of(side) if company.points >= FULL_COMPANY]
        gaps += [
            f"{needed - tables.count(table)} more for {name} on {table.label}"
            for table, needed in LINE_OF_BATTLE.items()
            if tables.count(table) < needed
        ]
    if gaps:
        raise Refusal(
            "too_few_companies",
            f"A side needs four companies of {FULL_COMPANY:,} points or more: two on the main table and one on each "
            f"flank. Muster {listed(gaps)}.",
        )


def _require_every_player(battle: Battle) -> None:
    busy = {*battle.fixture.commanders, *(company.player for company in battle.companies.values())}
    if idle := [name for player, name in battle.fixture.names.items() if player not in busy]:
        raise Refusal(
            "player_without_company",
            f"Every player but a commander-in-chief fields a company. Muster one for {listed(idle)}.",
        )


def _by_arms(battle: Battle) -> tuple[str | None, str]:
    """The defender, unless it takes a roll, and why."""
    for arm, pick, comparison in DEFENDS_WITH:
        count = {side: sum(each.arm is arm for each in battle.companies_of(side)) for side in battle.fixture.sides}
        side = pick(count, key=count.__getitem__)
        ours, theirs = count[side], count[battle.fixture.enemy_of(side)]
        if ours != theirs:
            name = battle.fixture.side_name(side)
            return side, f"The defence goes to {name}, with {comparison} {arm} companies: {ours} against {theirs}."
    return None, "The sides are level in every arm, so a roll decides who defends."


def _take_the_defence(battle: Battle, side: str) -> None:
    if hoarding := [each.label for each in battle.companies_of(battle.fixture.enemy_of(side)) if each.reserves]:
        raise Refusal(
            "attacker_reserves",
            f"Only the defender keeps platoons in reserve, and the defence goes to {battle.fixture.side_name(side)}. "
            f"Replace the muster of {listed(hoarding)} with one that has no reserves.",
        )
    battle.defender = side


def _note_extra_attackers(battle: Battle) -> str:
    tables = [company.table for company in battle.companies_of(battle.attacker)]
    return "".join(
        battle.note(
            "extra_companies",
            f"{battle.fixture.side_name(battle.attacker)} attacks with {tables.count(table)} companies on "
            f"{table.label}, where the scenario deploys {most}.",
        )
        for table, most in LINE_OF_BATTLE.items()
        if tables.count(table) > most
    )
