"""A battle as its readers see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from service.domain.fields import about
from service.domain.views import MatchOutline, one_of_these_deciders
from service.games.battalion.rules.air import settle_air_support
from service.games.battalion.rules.company_view import CompanyView, company_view
from service.games.battalion.rules.endings import BattleEnding
from service.games.battalion.rules.orders import standing_orders
from service.games.battalion.rules.places import BattleTable
from service.games.battalion.rules.state import Battle, BattleFlankEnd, BattleScore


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
    objectives_held: Annotated[
        Mapping[str, int], about("By the attacker as their turn last started: `forward`, `rear`, `left` and `right`.")
    ]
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
        objectives_held=dict(shown.held),
        ended_flanks={flank.value: end for flank, end in shown.ended_flanks.items()},
        deployments={side: _deployment(shown, side, side in battle.orders) for side in battle.fixture.sides},
    )


def _as_mustered(battle: Battle) -> Battle:
    mustered = Battle(battle.fixture, reported=battle.reported)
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
        companies=tuple(company_view(battle, company) for company in battle.companies_of(side)),
    )
