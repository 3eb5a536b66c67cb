"""What a phone with no connection offers after the taps that it has yet to send."""

from collections.abc import Mapping
from dataclasses import replace

from service.domain.event import AnyEvent
from service.domain.ruleset import Kinds
from service.games.battalion.rules.action import CompanyAction
from service.games.battalion.rules.arrivals import CompanyDiceRolled, PlatoonLeftReserve
from service.games.battalion.rules.breakouts import PlatoonBrokeOut
from service.games.battalion.rules.endings import BattleConceded
from service.games.battalion.rules.entering import PlatoonEntryChecked, TeamArrived
from service.games.battalion.rules.losses import CompanyBroke, PlatoonDestroyed, TeamDestroyed
from service.games.battalion.rules.orders import CompanyCommitted
from service.games.battalion.rules.places import MARCHING, PlatoonPlace
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.turns import BattleTimeCalled, BattleTurnHandedOver, BattleTurnStarted
from service.web.boards import Button, Buttons, Forecast
from service.web.scoring_page import Ends

ENDS: Mapping[str, Ends] = {
    BattleTurnStarted.kind: "turn",
    BattleTurnHandedOver.kind: "turn",
    BattleTimeCalled.kind: "play",
    BattleConceded.kind: "play",
}
SAME = ("company", "platoon", "team")
LEAVING = (PlatoonDestroyed, PlatoonBrokeOut, CompanyBroke)
# What a side does in its own half of a turn, each with the taps that rule it out in later turns too.
MOVES: Mapping[type[AnyEvent], Kinds] = {
    CompanyCommitted: (CompanyCommitted,),
    CompanyDiceRolled: (CompanyBroke,),
    PlatoonLeftReserve: (PlatoonLeftReserve, CompanyBroke),
    PlatoonBrokeOut: LEAVING,
    PlatoonEntryChecked: (),
    TeamArrived: (TeamArrived,),
}
ONLY_TOO_EARLY = ("out_of_turn", "roll_not_due", "check_not_due")
BROUGHT_ON_BY: Mapping[PlatoonPlace, type[AnyEvent]] = {
    PlatoonPlace.IN_RESERVE: PlatoonLeftReserve,
    PlatoonPlace.BREAKING_OUT: PlatoonEntryChecked,
    **dict.fromkeys(MARCHING, CompanyDiceRolled),
}


def with_forecasts(battle: Battle, buttons: Buttons) -> Buttons:
    return Buttons(replace(button, forecast=_forecast(battle, button)) for button in buttons)


def _forecast(battle: Battle, button: Button) -> Forecast:
    event, kind = button.event, type(button.event)
    if isinstance(event, CompanyAction) and kind in MOVES:
        side = battle.companies[event.company].side
        start, end = _halves(battle, side)
        code = button.refusal.code if button.refusal else None
        is_next_due = code in (None, *ONLY_TOO_EARLY) or (code == "orders_only" and battle.next_turn_of(side) > 1)
        return Forecast([start] * is_next_due, [end, kind, *MOVES[kind]], SAME, MOVES[kind])
    if isinstance(event, PlatoonDestroyed):
        arrival = BROUGHT_ON_BY.get(battle.platoons[event.company, event.platoon].place)
        return Forecast([arrival] if arrival else [], LEAVING, SAME)
    if kind is BattleTurnStarted:
        return Forecast([BattleTurnHandedOver], [kind])
    if kind is BattleTurnHandedOver:
        return Forecast([BattleTurnStarted], [kind])
    if kind in (TeamDestroyed, CompanyBroke):
        return Forecast(until=[kind, CompanyBroke], same=SAME)
    return Forecast(until=[kind])


def _halves(battle: Battle, side: str) -> tuple[type[AnyEvent], type[AnyEvent]]:
    """What starts a side's half of a turn, and what ends it."""
    if side == battle.attacker:
        return BattleTurnStarted, BattleTurnHandedOver
    return BattleTurnHandedOver, BattleTurnStarted
