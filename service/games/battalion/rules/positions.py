"""Where every company, platoon and independent team is."""

from abc import ABC
from dataclasses import dataclass, field, replace
from typing import Any

from service.domain.refusals import Refusal
from service.domain.series.state import MeetingState
from service.domain.words import listed
from service.games.battalion.rules.forces import COMMAND, SECOND, Company, IndependentTeam, Platoon
from service.games.battalion.rules.places import FIGHTING, LOST, MAIN, BattleTable, PlatoonPlace


@dataclass
class Positions(MeetingState, ABC):
    companies: dict[str, Company] = field(default_factory=dict)
    platoons: dict[tuple[str, str], Platoon] = field(default_factory=dict)  # by company and platoon
    teams: dict[tuple[str, str], IndependentTeam] = field(default_factory=dict)  # by company and team
    # Both follow from the platoons. They are kept, since every action asks, and there may be a thousand platoons.
    present: dict[tuple[str, BattleTable], int] = field(default_factory=dict)  # platoons on a table, by side and table
    commands: dict[str, BattleTable | None] = field(default_factory=dict)  # by company
    commands_moved: bool = False  # since air support was last settled
    broken: dict[str, int] = field(default_factory=dict)  # the turn in which each company broke

    def company(self, company: str) -> Company:
        if company not in self.companies:
            raise Refusal("unknown_company", "That company is not in this battle. Muster it, or choose another.")
        return self.companies[company]

    def platoon(self, company: str, platoon: str) -> Platoon:
        owner = self.company(company)
        if platoon not in owner.platoons:
            choices = owner.name_platoons(owner.platoons)
            raise Refusal("unknown_platoon", f"{owner.label} has no such platoon, only {choices}.")
        return self.platoons[company, platoon]

    def team(self, company: str, team: str) -> IndependentTeam:
        owner = self.company(company)
        if (company, team) not in self.teams:
            choices = listed(each.label for each in self.teams_of(owner)) or "none"
            raise Refusal("unknown_team", f"{owner.label} has no such independent team. It has {choices}.")
        return self.teams[company, team]

    def teams_of(self, company: Company) -> list[IndependentTeam]:
        return [self.teams[company.id, team] for team in company.team_names] if self.teams else []

    def escorted_by(self, platoon: Platoon) -> list[IndependentTeam]:
        return [team for team in self.teams_of(platoon.company) if team.escort == platoon.id]

    def companies_of(self, side: str) -> list[Company]:
        return [company for company in self.companies.values() if company.side == side]

    def platoons_of(self, company: Company) -> list[Platoon]:
        return [self.platoons[company.id, platoon] for platoon in company.platoons]

    def platoons_of_side(self, side: str) -> list[Platoon]:
        return [platoon for platoon in self.platoons.values() if platoon.company.side == side]

    def is_present(self, side: str, table: BattleTable) -> bool:
        return self.present.get((side, table), 0) > 0

    def commanded_by(self, company: Company) -> list[Platoon]:
        """Its own platoons, but for those that are breaking out or have joined another company."""
        return [
            each for each in self.platoons_of(company) if not each.host and each.place is not PlatoonPlace.BREAKING_OUT
        ]

    def table_of(self, company: Company) -> BattleTable | None:
        """Where its command is."""
        return None if company.id in self.broken else self.commands[company.id]

    def is_below_half(self, company: Company) -> bool:
        places = [platoon.place for platoon in self.commanded_by(company)]
        return sum(place in LOST for place in places) > sum(place in FIGHTING for place in places)

    def checks_morale(self, company: Company) -> bool:
        return bool(self.table_of(company)) and self.is_below_half(company)

    def enlist(self, company: Company) -> None:
        self.companies[company.id] = company
        deployed = PlatoonPlace.ON_TABLE if company.table else PlatoonPlace.HELD_BACK
        for platoon in company.platoons:
            place = PlatoonPlace.IN_RESERVE if platoon in company.reserves else deployed
            self.platoons[company.id, platoon] = new = Platoon(platoon, company, place, company.table)
            self._count(new, +1)
        for team in company.team_names:
            escort = company.kampfgruppe if team == SECOND else None
            place = self.platoons[company.id, escort].place if escort else deployed
            self.teams[company.id, team] = IndependentTeam(team, company, place, company.table, escort=escort)
        self._locate_command(company)

    def amend(self, platoon: Platoon, **changes: Any) -> None:
        self._count(self.platoons[platoon.key], -1)
        self.platoons[platoon.key] = amended = replace(platoon, **changes)
        self._count(amended, +1)
        self._locate_command(platoon.company)

    def move(self, platoon: Platoon, place: PlatoonPlace, **changes: Any) -> None:
        self.amend(platoon, place=place, since=self.turn, **changes)
        for team in self.escorted_by(platoon):
            escort = platoon.id if place is not PlatoonPlace.ON_TABLE or team.leads_kampfgruppe else None
            self.move_team(team, place, changes.get("table", platoon.table), escort)

    def move_team(
        self, team: IndependentTeam, place: PlatoonPlace, table: BattleTable | None, escort: str | None = None
    ) -> None:
        self.teams[team.key] = IndependentTeam(team.id, team.company, place, table, self.turn, escort)
        self._locate_command(team.company)

    def _count(self, platoon: Platoon, change: int) -> None:
        if platoon.table and platoon.place is PlatoonPlace.ON_TABLE:
            where = platoon.company.side, platoon.table
            self.present[where] = self.present.get(where, 0) + change

    def _locate_command(self, company: Company) -> None:
        """One that is split between two tables stays on its flank, unless its Company Command has gone ahead."""
        tables = {each.table for each in self.commanded_by(company) if each.place is PlatoonPlace.ON_TABLE}
        command = self.teams.get((company.id, COMMAND))
        has_gone_ahead = MAIN in tables and (command is None or command.is_on(MAIN))
        table = MAIN if has_gone_ahead else next(iter(tables - {MAIN} or tables), None)
        self.commands_moved |= table is not self.commands.get(company.id)
        self.commands[company.id] = table
