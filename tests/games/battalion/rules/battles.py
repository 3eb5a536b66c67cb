"""An invented battle: Red, with tanks, attacks Blue, with infantry. Every company has the platoons a, b and c."""

from service.commands.access import Caller
from service.domain.roles import Actor, Role
from service.events.corrections import EventVoided
from service.events.entry import Submission
from service.games.battalion.rules.arrivals import CompanyDiceRolled
from service.games.battalion.rules.creating import BattalionCreated, BattleArranged, BattleSide
from service.games.battalion.rules.defence import BattleMusterClosed
from service.games.battalion.rules.forces import CompanyArm
from service.games.battalion.rules.losses import PlatoonDestroyed
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.rules.orders import BattleOrdersGiven
from service.games.battalion.rules.places import BattleTable
from service.games.battalion.rules.ruleset import BATTALION
from service.games.battalion.rules.state import CompanyOrder
from service.games.battalion.rules.turns import BattleTurnHandedOver, BattleTurnStarted
from tests.support.series import Meeting, SeriesLog

MAIN, LEFT, RIGHT = BattleTable
INFANTRY, MECHANISED, TANK = CompanyArm
PLAYERS = {"red": ("ada", "bo", "cy"), "blue": ("di", "eve", "fin")}
POSTS = {"main": MAIN, "second": MAIN, "left": LEFT, "right": RIGHT, "spare": None}
COMPANIES = [f"{side}-{post}" for side in PLAYERS for post in POSTS]
CLOSE, START, HAND_OVER = BattleMusterClosed(), BattleTurnStarted(), BattleTurnHandedOver()
NEXT_TURN = [HAND_OVER, START]


def series(players="ada bo cy di eve fin"):
    return SeriesLog(BATTALION, BattalionCreated(name="Test Push", ruleset="battalion-battle"), players)


def arranged(match="b1", **players):
    sides = (
        BattleSide(id=side, name=side.title(), players=tuple(team), commander=team[0])
        for side, team in (PLAYERS | players).items()
    )
    return BattleArranged(match, tuple(sides))


def company(company, **changes):
    side, post = company.split("-")
    usual = {
        "player": PLAYERS[side][1 if post == "main" else 2],
        "arm": TANK if side == "red" else INFANTRY,
        "points": 1500,
        "platoons": ("a", "b", "c"),
        "table": POSTS.get(post),
    }
    return CompanyMustered(company=company, **usual | changes)


def muster(**changes):
    """muster(red_left={"points": 1400})"""
    return [company(each, **changes.get(each.replace("-", "_"), {})) for each in COMPANIES]


def orders(side, table=None):
    return BattleOrdersGiven(side, (CompanyOrder(f"{side}-spare", table),) if table else ())


def opening(red=None, blue=None, **changes):
    """Up to the start of turn 1. `red` and `blue` are where each side orders its spare company."""
    return [*muster(**changes), CLOSE, orders("red", red), orders("blue", blue), START]


def destroyed(company, platoons):
    return [PlatoonDestroyed(company, platoon) for platoon in platoons]


def rolls(company, dice, platoons=""):
    return CompanyDiceRolled(company, tuple(map(int, dice)), tuple(platoons))


def void(seq):
    return Submission(EventVoided(seq), reason="Entered in error")


def inserted(event, before):
    return Submission(event, reason="Missed at the table", before=before)


class Battlefield(Meeting):
    def company(self, company):
        assert self.refusal is None, self.refusal.detail
        return next(each for side in self.view.deployments.values() for each in side.companies if each.id == company)

    def places(self, company):
        return [f"{each.place} {each.table or ''}".strip() for each in self.company(company).platoons]

    def teams(self, company):
        return {each.label: f"{each.place} {each.table or ''}".strip() for each in self.company(company).teams}

    @property
    def notes(self):
        return [note.code for note in self.then().view.notes]


def as_player(player):
    return Caller(Actor(f"token-{player}", player.title(), Role.PLAYER, player), "day")


def given(*events):
    battle = Battlefield(series(), arranged())
    battle.seqs = battle.post(*events)
    return battle
