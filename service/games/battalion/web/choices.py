"""The companies and platoons that each event of a battle can be about."""

from collections.abc import Callable, Mapping

from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.ruleset import Kinds
from service.games.battalion.rules.arrivals import CompanyDiceRolled, PlatoonLeftReserve, marching
from service.games.battalion.rules.breakouts import PlatoonBrokeOut, PlatoonEntryChecked
from service.games.battalion.rules.defence import BattleMusterClosed, BattleRollOffWon
from service.games.battalion.rules.forces import LOST, MAIN, Company, Platoon, PlatoonPlace
from service.games.battalion.rules.losses import CompanyBroke, PlatoonDestroyed
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.rules.orders import BattleOrdersGiven, CompanyCommitted
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.turns import BattleTimeCalled, BattleTurnHandedOver, BattleTurnStarted
from service.games.battalion.state import BattleContext
from service.web import series
from service.web.field_inputs import HIDDEN, LEFT_OUT, Options

Kind = type[AnyEvent]

COMPANIES: Mapping[Kind, Callable[[Battle, Company], bool]] = {
    CompanyCommitted: lambda battle, each: (
        each.side == battle.to_play and battle.turn > 1 and not each.table and each.id not in battle.marches
    ),
    CompanyDiceRolled: lambda battle, each: (
        each.side == battle.to_play and bool(marching(battle, each)) and battle.marches[each.id].is_due_in(battle.turn)
    ),
    CompanyBroke: lambda battle, each: (
        each.id not in battle.broken
        and any(platoon.place in (PlatoonPlace.ON_TABLE, *LOST) for platoon in battle.commanded_by(each))
    ),
}
PLATOONS: Mapping[Kind, Callable[[Battle, Platoon], bool]] = {
    PlatoonLeftReserve: lambda battle, each: _may_move(battle, each, PlatoonPlace.IN_RESERVE),
    PlatoonBrokeOut: lambda battle, each: _may_move(battle, each, PlatoonPlace.ON_TABLE) and each.table is not MAIN,
    PlatoonEntryChecked: lambda battle, each: (
        _may_move(battle, each, PlatoonPlace.BREAKING_OUT) and battle.turn >= each.next_check
    ),
    PlatoonDestroyed: lambda _, each: each.place is PlatoonPlace.ON_TABLE,
}


def offered_in(battle: Battle) -> Kinds:
    if not battle.muster_closed:
        return [CompanyMustered] if waits_for(battle) else [CompanyMustered, BattleMusterClosed]
    if battle.awaits_roll_off:
        return [BattleRollOffWon]
    if battle.sealed:
        return [BattleOrdersGiven]
    if battle.to_play is None:
        return [BattleTurnStarted]
    moves: Kinds = [CompanyCommitted, CompanyDiceRolled, *PLATOONS, CompanyBroke]
    possible = [kind for kind in moves if _companies(kind, battle) or _platoons(kind, battle)]
    next_half = BattleTurnHandedOver if battle.to_play == battle.attacker else BattleTurnStarted
    return [*possible, next_half, BattleTimeCalled]


def waits_for(battle: Battle) -> str | None:
    if not battle.muster_closed:
        try:
            BattleMusterClosed().close(battle.fork())
        except Refusal as refusal:
            return f"The muster cannot be closed yet. {refusal.detail}"
    return None


def options(kind: Kind, context: BattleContext) -> dict[str, Options]:
    """A platoon is chosen together with its company, as `alder/first`."""
    battle = context.state
    common = series.match_options(battle.fixture)
    if kind is CompanyMustered:
        return common | {"company": HIDDEN, "platoon_names": LEFT_OUT}
    if kind is BattleOrdersGiven:
        sides = dict(option for option in common["side"] if option[0] not in battle.orders)
        held_back = [
            _named(battle, each) for each in battle.companies.values() if each.side in sides and not each.table
        ]
        orders = [(str(at), f"Order {at + 1}") for at in range(len(held_back))]
        return {"side": list(sides.items()), "orders": orders, "orders/company": held_back}
    if kind in PLATOONS:
        hosts = (each for each in battle.companies.values() if each.side == battle.to_play)
        on_main = [_named(battle, each) for each in hosts if battle.table_of(each) is MAIN]
        return {"company": LEFT_OUT, "platoon": _platoons(kind, battle), "host": on_main}
    companies = _companies(kind, battle)
    arriving = [(each, platoon) for each, _ in companies for platoon in marching(battle, battle.companies[each])]
    return common | {
        "company": companies,
        "platoons": [("/".join(key), battle.platoons[key].label) for key in arriving],
    }


def _may_move(battle: Battle, platoon: Platoon, place: PlatoonPlace) -> bool:
    return platoon.company.side == battle.to_play and platoon.place is place


def _companies(kind: Kind, battle: Battle) -> Options:
    suits = COMPANIES.get(kind)
    return [_named(battle, each) for each in battle.companies.values() if suits and suits(battle, each)]


def _platoons(kind: Kind, battle: Battle) -> Options:
    suits = PLATOONS.get(kind)
    return [("/".join(key), each.label) for key, each in battle.platoons.items() if suits and suits(battle, each)]


def _named(battle: Battle, company: Company) -> tuple[str, str]:
    return company.id, f"{company.name} ({battle.fixture.side_name(company.side)})"
