"""Whatever is thrown at a battle, its books balance."""

from random import Random

import pytest

from service.domain.refusals import Refusal
from service.games.battalion.presenters.battle import exhibits
from service.games.battalion.rules.arrivals import PlatoonLeftReserve
from service.games.battalion.rules.breakouts import PlatoonBrokeOut
from service.games.battalion.rules.defence import BattleMusterClosed, BattleRollOffWon
from service.games.battalion.rules.entering import PlatoonEntryChecked, TeamArrived
from service.games.battalion.rules.forces import COMMAND, SECOND
from service.games.battalion.rules.losses import CompanyBroke, PlatoonDestroyed, TeamDestroyed
from service.games.battalion.rules.orders import CompanyCommitted
from service.games.battalion.rules.places import LOST, MARCHING, PlatoonPlace
from service.games.battalion.rules.ruleset import BATTALION
from service.games.battalion.rules.state import RULINGS
from service.games.battalion.rules.turns import BattleTurnHandedOver, BattleTurnStarted
from tests.games.battalion.rules.battles import CLOSE, COMPANIES, LEFT, MAIN, RIGHT, given, opening, orders, rolls

CHANGES = {"blue_left": {"reserves": ("c",), "air_support": 3}, "red_left": {"air_support": 2}}
OPENING = [
    BattleMusterClosed(RULINGS) if each is CLOSE else each
    for each in opening(red=LEFT, **CHANGES, red_main={"air_support": 2}, red_right={"kampfgruppe": "a"})
]


def any_event(chance, teams=True):
    pick = chance.choice
    owner, platoon, side = pick([*COMPANIES, "nobody"]), pick("aabbccz"), pick(["red", "blue", "green"])
    passed, dice = chance.random() < 0.7, "".join(chance.choices("1456", k=pick([1, 1, 2, 3])))
    weighted = {
        BattleTurnStarted(pick([0, 1]), int(chance.random() < 0.05), pick([0] * 9 + [2]), pick([0] * 9 + [3])): 2,
        BattleTurnHandedOver(chance.random() < 0.1): 2,
        CompanyCommitted(owner, pick([MAIN, LEFT, RIGHT])): 4,
        rolls(owner, dice, chance.sample("abc", pick([0, 1, 1, 2]))): 25,
        PlatoonLeftReserve(owner, platoon): 4,
        PlatoonBrokeOut(owner, platoon): 6,
        PlatoonEntryChecked(owner, platoon, passed, pick([None, pick(COMPANIES)]) if passed else None): 25,
        PlatoonDestroyed(owner, platoon): 3,
        CompanyBroke(owner, chance.random() < 0.9): 0.3,
        pick([*OPENING[:-1], BattleRollOffWon(side), orders(side, RIGHT)]): 1,
    }
    if teams:
        team = pick([COMMAND, SECOND, "nobody"])
        weighted |= {
            PlatoonBrokeOut(owner, platoon, (team,)): 6,
            TeamDestroyed(owner, team): 2,
            TeamArrived(owner, team): 8,
        }
    return chance.choices(list(weighted), list(weighted.values()))[0]


def check_the_books(battle, view, before):
    shown = [
        (each.id, platoon.id)
        for side in view.deployments.values()
        for each in side.companies
        for platoon in each.platoons
    ]
    assert sorted(shown) == sorted((each, platoon) for each in battle.companies for platoon in "abc")
    for key, platoon in battle.platoons.items():
        assert (platoon.table is None) == (platoon.place is PlatoonPlace.HELD_BACK)
        assert platoon.place in LOST or platoon.table not in battle.ended_flanks
        assert platoon.place not in MARCHING or battle.marches[platoon.company.id].table is platoon.table
        assert platoon.host is None or platoon.table is MAIN
        if key in before.platoons and before.platoons[key].place in LOST:
            assert platoon == before.platoons[key]
    for key, team in battle.teams.items():
        assert team.place in LOST or team.table not in battle.ended_flanks
        if team.escort:
            escort = battle.platoons[team.company.id, team.escort]
            assert (team.place, team.table) == (escort.place, escort.table)
        if key in before.teams and before.teams[key].place in LOST:
            assert team == before.teams[key]
    assert all(battle.is_present(side, table) for table, side in battle.air)


@pytest.mark.parametrize("seed", range(25))
def test_a_refusal_changes_nothing_and_every_platoon_is_in_one_place(seed):
    chance, log = Random(seed), given().day
    battle = BATTALION.new_match(log.tournament.fixtures["b1"])
    events = [each for step in OPENING for each in (step, any_event(chance))] + [any_event(chance) for _ in range(500)]
    for event in events:
        before = battle.fork()
        try:
            event.apply(battle, meta=None)
        except Refusal:
            assert battle == before
        else:
            check_the_books(battle, BATTALION.match_view(log.tournament, battle, 0, (), sealed=battle.sealed), before)
    assert battle.to_play
    rosters = (each for each in exhibits(battle) if each.title.startswith("The platoons"))
    assert sum(len(roster.table.rows) for roster in rosters) == len(battle.platoons)


@pytest.mark.parametrize("seed", range(25))
def test_what_the_first_rulings_took_is_still_taken_and_leaves_the_platoons_in_the_same_places(seed):
    chance, fixture = Random(seed), given().day.tournament.fixtures["b1"]
    first, latest = BATTALION.new_match(fixture), BATTALION.new_match(fixture)
    for event in opening(red=LEFT, **CHANGES):
        event.apply(first, meta=None)
        (BattleMusterClosed(RULINGS) if event is CLOSE else event).apply(latest, meta=None)
    for event in (any_event(chance, teams=False) for _ in range(800)):
        try:
            event.apply(first, meta=None)
        except Refusal:
            continue
        event.apply(latest, meta=None)
        assert (latest.platoons, latest.decision) == (first.platoons, first.decision)
    assert {note.code for note in first.notes} <= {"broke_above_half"}
