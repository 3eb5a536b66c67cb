"""Leaving a flank by the enemy's edge."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Step, unchanged
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.words import listed
from service.games.battalion.rules.action import PlatoonAction, misplaced, require_own_turn, require_place
from service.games.battalion.rules.flanks import break_out
from service.games.battalion.rules.forces import COMMAND_TEAMS, IndependentTeam, Platoon
from service.games.battalion.rules.muster import MOST_TEAMS
from service.games.battalion.rules.places import MAIN, FlankHalf, PlatoonPlace
from service.games.battalion.rules.state import Battle


@dataclass(frozen=True)
class PlatoonBrokeOut(PlatoonAction):
    """A platoon's last team leaves a flank by the enemy's edge."""

    kind = "platoon_broke_out"
    upcasters = (unchanged,)
    example = {"company": "cedar", "platoon": "tanks-1"}

    teams: Annotated[
        tuple[Id, ...],
        Meta(max_length=MOST_TEAMS + len(COMMAND_TEAMS)),
        about("Its company's independent teams that leave with it, such as `command` or `second-in-command`."),
    ] = ()
    half: Annotated[
        FlankHalf | None, about("Of the enemy's edge, as its player faces it. It decides where the platoon enters.")
    ] = None

    @property
    def stored_version(self) -> int:
        return self.version if self.teams else 1

    def play(self, battle: Battle) -> Step:
        platoon = battle.platoon(self.company, self.platoon)
        require_place(platoon, PlatoonPlace.ON_TABLE, "A platoon breaks out from a flank table")
        if platoon.table is MAIN:
            raise Refusal(
                "not_on_a_flank",
                f"Breakouts are made from the flanks, and {platoon.title} is on the main table. Check the platoon.",
            )
        require_own_turn(battle, platoon.company, "A platoon breaks out")
        teams, at_hand = [battle.team(self.company, team) for team in self.teams], could_go_with(battle, platoon)
        for team in teams:
            if team not in at_hand and team.escort != platoon.id:
                raise misplaced(team, "A team breaks out from the platoon's own table, and not from a Kampfgruppe")

        for team in teams:
            battle.move_team(team, team.place, team.table, escort=platoon.id)
        break_out(battle, platoon, self.half)
        battle.mid_turn = True
        by = f" by its {self.half} half" if self.half else ""
        escorted = listed(team.label for team in battle.escorted_by(platoon))
        return Step(
            "A platoon that breaks out is neither present nor destroyed on its flank.",
            f"{platoon.title} breaks out of the {platoon.table} flank{by}{escorted and f', with {escorted}'}.",
        )


def could_go_with(battle: Battle, platoon: Platoon) -> list[IndependentTeam]:
    teams = battle.teams_of(platoon.company)
    return [team for team in teams if team.is_loose and platoon.table and team.is_on(platoon.table)]
