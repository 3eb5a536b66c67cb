"""A battle in its second turn. Its players and companies are invented."""

from service.commands.demos import TIME_ZONE, VENUE, Demo, Desk
from service.games.battalion.rules.arrivals import CompanyDiceRolled
from service.games.battalion.rules.breakouts import PlatoonBrokeOut
from service.games.battalion.rules.creating import (
    RULESET,
    BattalionCreated,
    BattalionSettingsChoice,
    BattleArranged,
    BattleSide,
)
from service.games.battalion.rules.defence import BattleMusterClosed
from service.games.battalion.rules.forces import CompanyArm
from service.games.battalion.rules.losses import PlatoonDestroyed
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.rules.orders import BattleOrdersGiven
from service.games.battalion.rules.places import BattleTable
from service.games.battalion.rules.ruleset import BATTALION
from service.games.battalion.rules.state import CompanyOrder
from service.games.battalion.rules.turns import BattleTurnHandedOver, BattleTurnStarted

RED = {"uma": "Uma Castellan", "viktor": "Viktor Hale", "wen": "Wen Ashby"}
BLUE = {"xavier": "Xavier Moss", "yara": "Yara Dunmore", "zeke": "Zeke Farrow"}
COMPANIES = {  # who fields each, its arm, and its table
    "alder": ("uma", CompanyArm.TANK, BattleTable.MAIN),
    "birch": ("uma", CompanyArm.INFANTRY, BattleTable.MAIN),
    "cedar": ("viktor", CompanyArm.TANK, BattleTable.LEFT),
    "damson": ("wen", CompanyArm.MECHANISED, BattleTable.RIGHT),
    "elm": ("wen", CompanyArm.TANK, None),
    "flint": ("xavier", CompanyArm.INFANTRY, BattleTable.MAIN),
    "granite": ("xavier", CompanyArm.INFANTRY, BattleTable.MAIN),
    "jasper": ("yara", CompanyArm.INFANTRY, BattleTable.LEFT),
    "marl": ("zeke", CompanyArm.TANK, BattleTable.RIGHT),
}
PLATOONS = {"first": "1st Platoon", "second": "2nd Platoon", "support": "Support Platoon"}


def _play(desk: Desk) -> None:
    desk.register(RED | BLUE)
    red = BattleSide(id="red", name="Red", players=tuple(RED), commander="uma")
    blue = BattleSide(id="blue", name="Blue", players=tuple(BLUE), commander="xavier")
    desk.post(None, BattleArranged("b1", (red, blue)))
    musters = (
        CompanyMustered(
            company=company,
            name=f"{company.title()} Company",
            player=player,
            arm=arm,
            points=1500,
            platoons=tuple(PLATOONS),
            platoon_names=tuple(PLATOONS.values()),
            table=table,
        )
        for company, (player, arm, table) in COMPANIES.items()
    )
    orders = BattleOrdersGiven("red", (CompanyOrder("elm", BattleTable.MAIN),)), BattleOrdersGiven("blue")
    attack = BattleTurnStarted(), CompanyDiceRolled("elm", (5,), ("first",)), PlatoonDestroyed("jasper", "first")
    reply = BattleTurnHandedOver(), PlatoonDestroyed("damson", "support")
    turn_2 = BattleTurnStarted(forward=1), CompanyDiceRolled("elm", (2, 6), ("second",))
    breakout = PlatoonBrokeOut("cedar", "first")
    desk.post("b1", *musters, BattleMusterClosed(), *orders, *attack, *reply, *turn_2, breakout)


_SETTINGS = BattalionSettingsChoice(venue=VENUE, time_zone=TIME_ZONE)
_CREATED = BattalionCreated(name="Demo Battle (invented players)", ruleset=RULESET, settings=_SETTINGS)
DEMO = Demo("demo-battle", BATTALION, _CREATED, _play, {"Battle": "/t/demo-battle/matches/b1/score"})
