"""A battle as its readers see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from service.domain.fields import about
from service.domain.views import MatchOutline, one_of_these_deciders
from service.games.battalion.rules.air import settle_air_support
from service.games.battalion.rules.arrivals import marching
from service.games.battalion.rules.forces import BattleTable, Company, CompanyArm, Platoon, PlatoonPlace
from service.games.battalion.rules.orders import standing_orders
from service.games.battalion.rules.state import Battle, BattleFlankEnd, BattleScore
from service.games.battalion.rules.turns import BattleEnding


@dataclass(frozen=True)
class PlatoonView:
    id: str
    name: str
    place: PlatoonPlace
    table: Annotated[BattleTable | None, about("Where it is, is bound for, or was lost.")]
    since: Annotated[int | None, about("The turn in which it came to that place. Null if it started there.")]
    host: Annotated[str | None, about("The company that it joined after breaking out.")]
    broke_out_of: BattleTable | None
    fell_back_from: BattleTable | None

    @classmethod
    def of(cls, it: Platoon) -> "PlatoonView":
        return cls(it.id, it.name, it.place, it.table, it.since, it.host, it.broke_out_of, it.fell_back_from)


@dataclass(frozen=True)
class CompanyView:
    id: str
    name: str
    player: str
    arm: CompanyArm
    points: int
    air_support: int
    table: Annotated[BattleTable | None, about("Where its command is. Null while it has no platoon on a table.")]
    below_half_strength: Annotated[bool, about("More of its platoons are lost than fighting, breakouts aside.")]
    broke_in_turn: int | None
    next_dice: Annotated[int | None, about("How many it rolls next, while it has platoons on their way.")]
    platoons: tuple[PlatoonView, ...]


@dataclass(frozen=True)
class BattleDeployment:
    commander: str
    orders_given: bool
    orders: Annotated[
        Mapping[str, BattleTable] | None, about("For turn 1, by company. Null until both sides have given theirs.")
    ]
    air_support: Annotated[Mapping[str, str], about("The company in control of it, by table.")]
    companies: tuple[CompanyView, ...]


@dataclass(frozen=True, kw_only=True)
class BattleView(MatchOutline):
    decided_by: Annotated[str | None, one_of_these_deciders(ending.value for ending in BattleEnding)]
    ending: Annotated[BattleEnding | None, about("How play ended, by the log.")]
    scores: Annotated[Mapping[str, BattleScore], about("By side.")]
    attacker: Annotated[str | None, about("A side's id. Null until it is settled who defends.")]
    defender: str | None
    to_play: Annotated[str | None, about("The side whose half of the turn it is. Null before and after play.")]
    ended_flanks: Annotated[Mapping[str, BattleFlankEnd], about("By table.")]
    deployments: Annotated[Mapping[str, BattleDeployment], about("By side: where every platoon is.")]


def battle_view(battle: Battle, outline: Mapping[str, Any], *, sealed: bool) -> BattleView:
    # A dry run may have opened the orders and even carried them out, so nothing since the muster can be shown.
    shown = _as_mustered(battle) if sealed else battle
    return BattleView(
        **outline,
        ending=BattleEnding(battle.decision.decided_by) if battle.decision else None,
        scores=shown.scores(),
        attacker=battle.attacker or None,
        defender=battle.defender or None,
        to_play=None if battle.decision else battle.to_play,
        ended_flanks={flank.value: end for flank, end in shown.ended_flanks.items()},
        deployments={side: _deployment(shown, side, side in battle.orders) for side in battle.fixture.sides},
    )


def _as_mustered(battle: Battle) -> Battle:
    mustered = Battle(battle.fixture)
    for company in battle.companies.values():
        mustered.enlist(company)
    settle_air_support(mustered)
    return mustered


def _deployment(battle: Battle, side: str, orders_given: bool) -> BattleDeployment:
    return BattleDeployment(
        commander=battle.fixture.commander_of(side),
        orders_given=orders_given,
        orders=None if battle.sealed else {each.id: table for each, table in standing_orders(battle, side)},
        air_support={table.value: company for (table, whose), company in battle.air.items() if whose == side},
        companies=tuple(_company(battle, company) for company in battle.companies_of(side)),
    )


def _company(battle: Battle, company: Company) -> CompanyView:
    return CompanyView(
        id=company.id,
        name=company.name,
        player=company.player,
        arm=company.arm,
        points=company.points,
        air_support=company.air_support,
        table=battle.table_of(company),
        below_half_strength=battle.is_below_half(company),
        broke_in_turn=battle.broken.get(company.id),
        next_dice=_next_dice(battle, company),
        platoons=tuple(map(PlatoonView.of, battle.platoons_of(company))),
    )


def _next_dice(battle: Battle, company: Company) -> int | None:
    if battle.decision or not marching(battle, company):
        return None
    march = battle.marches[company.id]
    rolls_now = battle.to_play == company.side and march.is_due_in(battle.turn)
    return march.dice_in(battle.turn if rolls_now else battle.next_turn_of(company.side))
