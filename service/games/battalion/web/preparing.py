"""The panels of a battle before turn 1: the muster, who defends, and the sealed orders."""

from collections.abc import Sequence
from dataclasses import replace

from service.domain.words import counted
from service.games.battalion.presenters.forces import as_mustered, side_title
from service.games.battalion.rules.defence import BattleMusterClosed, BattleRollOffWon
from service.games.battalion.rules.forces import Company
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.rules.orders import ORDERS_RULE, BattleOrdersGiven, orders_in_words
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.turns import BattleTurnStarted
from service.web.boards import Buttons, Panel, Row


def next_step(battle: Battle, buttons: Buttons, sides: Sequence[str], own_side: str | None) -> Panel:
    if not battle.muster_closed:
        closing = [
            replace(each, question="Has every company of both sides been mustered?", is_primary=True)
            for each in buttons.of(BattleMusterClosed)
        ]
        lacks = next((each.refusal.detail for each in closing if each.refusal), "")
        return Panel("The muster", [Row(buttons=closing)], lacks or "Close it once both sides have every company in.")
    if battle.awaits_roll_off:
        rows = [Row(each.candidate.about, buttons=[each]) for each in buttons.of(BattleRollOffWon)]
        return Panel(
            "Who defends?", rows, "The sides are level in every arm. The winner of a roll defends.", is_urgent=True
        )
    rows = []
    for side in sides:
        giving = [replace(each, label="Give orders") for each in buttons.of(BattleOrdersGiven, side=side)]
        rows.append(Row(side_title(battle, side), _orders(battle, side, own_side), giving))
    start = Row(buttons=[replace(each, is_primary=True) for each in buttons.of(BattleTurnStarted)])
    return Panel("Orders for turn 1", [*rows, start], ORDERS_RULE, is_urgent=True)


def _orders(battle: Battle, side: str, own_side: str | None) -> str:
    if side not in battle.orders:
        return "not given yet"
    if not battle.sealed:
        return orders_in_words(battle, side)
    return f"sealed: {orders_in_words(battle, side)}" if side == own_side else "sealed"


def mustered(battle: Battle, buttons: Buttons, side: str, asking: str | None) -> Panel:
    """Each player of a side, and under them their companies."""
    fixture, rows = battle.fixture, []
    for player in sorted(fixture.team(side).players, key=lambda each: each != asking):
        companies = [company for company in battle.companies_of(side) if company.player == player]
        chief = "commander-in-chief, " * (player == fixture.commander_of(side))
        count = counted(len(companies), "company", "companies")
        musters = [replace(each, label="Muster a company") for each in buttons.of(CompanyMustered, player=player)]
        rows += [Row(fixture.names[player], chief + count, musters), *map(_company, companies)]
    return Panel(side_title(battle, side), rows)


def _company(company: Company) -> Row:
    platoons = (label + " (in reserve)" * (each in company.reserves) for each, label in company.platoon_labels.items())
    return Row(company.label, f"{as_mustered(company)}. {' · '.join(platoons)}")
