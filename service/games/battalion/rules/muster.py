"""Bringing companies to the battle."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Admission, Metadata, Step
from service.domain.fields import Id, Malformed, Name, about
from service.domain.labels import free_numbers, spelled
from service.domain.refusals import Refusal
from service.domain.series.events import MeetingEvent
from service.domain.words import counted
from service.games.battalion.rules.action import require_own_side
from service.games.battalion.rules.air import settle_air_support
from service.games.battalion.rules.forces import COMMAND, COMMAND_TEAMS, Company, CompanyArm
from service.games.battalion.rules.places import BattleTable
from service.games.battalion.rules.state import Battle

MOST_POINTS = 2000
MOST_COMPANIES = 24  # a side. The rules set no limit, and this one keeps a fold short.
MOST_PLATOONS = 20
MOST_TEAMS = 10  # besides the two that command
SIZE_RULE = f"A company has at most {MOST_POINTS:,} points."


@dataclass(frozen=True)
class MusteredTeam:
    id: Annotated[Id, about("Unique among the company's teams.")]
    name: Name


@dataclass(frozen=True, kw_only=True)
class CompanyMustered(MeetingEvent[Battle]):
    """A player brings a company, and either deploys it on a table or holds it back as a reinforcement."""

    kind = "company_mustered"
    example = {
        "company": "alder",
        "name": "Alder Company",
        "player": "ada",
        "arm": "infantry",
        "points": 1750,
        "platoons": ["rifles-1", "rifles-2", "mortars"],
        "platoon_names": ["1st Rifles", "2nd Rifles", "Mortars, 81mm"],
        "table": "main",
    }

    company: Annotated[Id, about("An id for the new company.")]
    name: Annotated[Name | None, about("By default, its id.")] = None
    player: Annotated[Id, about("Who fields it.")]
    arm: Annotated[CompanyArm, about("The count of each arm decides who defends.")]
    points: Annotated[int, Meta(ge=1, le=1_000_000), about(SIZE_RULE)]
    platoons: Annotated[
        tuple[Id, ...], Meta(min_length=1, max_length=MOST_PLATOONS), about("An id for each, unique in the company.")
    ]
    platoon_names: Annotated[
        tuple[Name, ...], Meta(max_length=MOST_PLATOONS), about("In the order of `platoons`. By default, their ids.")
    ] = ()
    table: Annotated[BattleTable | None, about("Where it starts. Leave it out to hold the company back.")] = None
    reserves: Annotated[
        tuple[Id, ...], Meta(max_length=MOST_PLATOONS), about("Those of a defender's `platoons` that start off table.")
    ] = ()
    air_support: Annotated[int, Meta(ge=0, le=99), about("The dice in its air support pool.")] = 0
    teams: Annotated[
        tuple[MusteredTeam, ...],
        Meta(max_length=MOST_TEAMS),
        about("Independent teams, such as observers. It has `command` and `second-in-command` besides."),
    ] = ()
    second_in_command: Annotated[bool, about("Whether it has a 2I/C team.")] = True
    kampfgruppe: Annotated[Id | None, about("One of `platoons` that the 2I/C commands, and never leaves.")] = None

    def __post_init__(self) -> None:
        if len(set(self.platoons)) < len(self.platoons):
            raise Malformed("platoons", "A platoon is listed twice. Tell the two apart.")
        if len(self.platoon_names) not in (0, len(self.platoons)):
            raise Malformed("platoon_names", "Give a name for every platoon, or for none.")
        if self.reserves and self.table is None:
            raise Malformed("reserves", "A company that is held back has no reserves. Name its table, or drop them.")
        if not set(self.reserves) < set(self.platoons):
            raise Malformed("reserves", "List only this company's platoons, and leave at least one on the table.")
        if len({*COMMAND_TEAMS, *(team.id for team in self.teams)}) < len(COMMAND_TEAMS) + len(self.teams):
            raise Malformed("teams", "A team is listed twice. The Company Command and the 2I/C need no listing.")
        if self.kampfgruppe and not (self.second_in_command and self.kampfgruppe in self.platoons):
            raise Malformed("kampfgruppe", "A Kampfgruppe is one of the company's platoons, and takes a 2I/C.")

    @property
    def names_by_platoon(self) -> dict[str, str]:
        return dict(zip(self.platoons, self.platoon_names or self.platoons, strict=True))

    def admit(self, battle: Battle, admission: Admission) -> "CompanyMustered":
        if admission.actor.player:
            require_own_side(battle, admission, battle.fixture.side_of(self.player), "muster")
        return self

    def apply(self, battle: Battle, meta: Metadata) -> Step:
        name = self.name or self.company
        command = COMMAND_TEAMS if self.second_in_command else {COMMAND: COMMAND_TEAMS[COMMAND]}
        company = Company(
            id=self.company,
            name=name,
            label=_label(battle, name),
            player=self.player,
            side=battle.fixture.side_of(self.player),
            arm=self.arm,
            points=self.points,
            air_support=self.air_support,
            table=self.table,
            platoons=self.platoons,
            reserves=self.reserves,
            platoon_names=self.names_by_platoon,
            team_names=command | {team.id: team.name for team in self.teams},
            kampfgruppe=self.kampfgruppe,
        )
        _require_room(battle, company)
        battle.enlist(company)
        return Step(SIZE_RULE, " ".join([_announce(battle, company), *settle_air_support(battle)]))


def _label(battle: Battle, name: str) -> str:
    """It depends on earlier companies alone, so it is the same in every step of the replay."""
    taken = {spelled(company.label) for company in battle.companies.values()}
    return f"{name} ({next(free_numbers(name, taken))})" if spelled(name) in taken else name


def _require_room(battle: Battle, company: Company) -> None:
    if battle.muster_closed:
        raise Refusal(
            "muster_closed",
            "Every company counts towards who defends, so none joins once the muster is closed. "
            "A missed one goes in earlier, as a correction.",
        )
    battle.refuse_after_the_end()
    if taken := battle.companies.get(company.id):
        raise Refusal("id_taken", f"That id belongs to {taken.label}. Choose another, or void that entry.")
    if company.points > MOST_POINTS:
        excess = company.points - MOST_POINTS
        raise Refusal("company_points", f"{SIZE_RULE} {company.label} has {company.points:,}. Take out {excess:,}.")
    if len(battle.companies_of(company.side)) >= MOST_COMPANIES:
        raise Refusal("side_full", f"A side has at most {MOST_COMPANIES} companies. Leave this one out.")


def _announce(battle: Battle, company: Company) -> str:
    reserves = f", {len(set(company.reserves))} in reserve" if company.reserves else ""
    where = f"on {company.table.label}" if company.table else "and holds it back"
    return (
        f"{battle.fixture.name_of(company.player)} musters {company.label} ({company.arm}, {company.points:,} points, "
        f"{counted(len(company.platoons), 'platoon')}{reserves}) {where}."
    )
