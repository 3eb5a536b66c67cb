"""A company as its readers see it."""

from dataclasses import dataclass
from typing import Annotated

from service.domain.fields import about
from service.games.battalion.rules.arrivals import next_dice
from service.games.battalion.rules.forces import Company, CompanyArm, Platoon
from service.games.battalion.rules.places import BattleTable, FlankHalf, PlatoonEnd, PlatoonPlace
from service.games.battalion.rules.state import Battle

Label = Annotated[str, about("The name as printed: the second of two called Rifles is 'Rifles (2)'.")]


@dataclass(frozen=True)
class PlatoonView:
    id: str
    name: str
    label: Label
    place: PlatoonPlace
    table: Annotated[BattleTable | None, about("Where it is, is bound for, or was lost.")]
    since: Annotated[int | None, about("The turn in which it came to that place. Null if it started there.")]
    host: Annotated[str | None, about("The company that it joined after breaking out.")]
    broke_out_of: BattleTable | None
    exit_half: Annotated[FlankHalf | None, about("The half of that flank by which it left, if that was recorded.")]
    fell_back_from: BattleTable | None
    reported: Annotated[PlatoonEnd | None, about("Where the result from paper says that it ended.")]


@dataclass(frozen=True)
class IndependentTeamView:
    id: str
    name: str
    label: Label
    place: PlatoonPlace
    table: BattleTable | None
    escort: Annotated[str | None, about("The platoon that it is breaking out with, or its Kampfgruppe.")]


@dataclass(frozen=True)
class CompanyView:
    id: str
    name: str
    label: Label
    player: str
    arm: CompanyArm
    points: int
    air_support: int
    table: Annotated[BattleTable | None, about("Where its command is. Null while it has no platoon on a table.")]
    below_half_strength: Annotated[bool, about("More of its platoons are lost than fighting, breakouts aside.")]
    broke_in_turn: int | None
    commander_check_due: Annotated[bool, about("It was wiped out. Record the check with `company_broke`.")]
    next_dice: Annotated[int | None, about("How many it rolls next, while it has platoons on their way.")]
    platoons: tuple[PlatoonView, ...]
    teams: Annotated[tuple[IndependentTeamView, ...], about("Its Company Command, its 2I/C, and any others.")]


def company_view(battle: Battle, company: Company) -> CompanyView:
    dice, _ = next_dice(battle, company) or (None, None)
    return CompanyView(
        id=company.id,
        name=company.name,
        label=company.label,
        player=company.player,
        arm=company.arm,
        points=company.points,
        air_support=company.air_support,
        table=battle.table_of(company),
        below_half_strength=battle.is_below_half(company),
        broke_in_turn=battle.broken.get(company.id),
        commander_check_due=company.id in battle.checks_due,
        next_dice=dice,
        platoons=tuple(_platoon(battle, each) for each in battle.platoons_of(company)),
        teams=tuple(
            IndependentTeamView(each.id, company.team_names[each.id], each.label, each.place, each.table, each.escort)
            for each in battle.teams_of(company)
        ),
    )


def _platoon(battle: Battle, platoon: Platoon) -> PlatoonView:
    return PlatoonView(
        id=platoon.id,
        name=platoon.company.platoon_names[platoon.id],
        label=platoon.label,
        place=platoon.place,
        table=platoon.table,
        since=platoon.since,
        host=platoon.host,
        broke_out_of=platoon.broke_out_of,
        exit_half=platoon.exit_half,
        fell_back_from=platoon.fell_back_from,
        reported=battle.reported.get(platoon.key),
    )
