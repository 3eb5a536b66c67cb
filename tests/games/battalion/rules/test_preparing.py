"""From the sides to the sealed orders."""

from dataclasses import replace

import pytest

from service.domain.fields import Malformed
from service.games.battalion.rules.creating import BattleSide
from service.games.battalion.rules.defence import BattleRollOffWon
from service.games.battalion.rules.orders import BattleOrdersGiven
from service.games.battalion.rules.state import CompanyOrder
from service.projections.views import match_view
from tests.games.battalion.rules.battles import (
    CLOSE,
    COMPANIES,
    HAND_OVER,
    INFANTRY,
    LEFT,
    MAIN,
    MECHANISED,
    POSTS,
    START,
    TANK,
    arranged,
    company,
    given,
    inserted,
    muster,
    opening,
    orders,
    series,
    void,
)
from tests.support.day import refused

LEVEL = [replace(each, arm=INFANTRY) for each in muster()]


@pytest.mark.parametrize(("count", "allowed"), [(5, False), (6, True), (12, True), (13, False)])
def test_a_battle_has_six_to_twelve_players(count, allowed):
    players = [f"p{number}" for number in range(count)]
    log, battle = series(" ".join(players)), arranged(red=players[:3], blue=players[3:])
    if allowed:
        log.post(battle)
        assert match_view(log.state, "b1").players == tuple(players)
    else:
        with refused("player_count", f"This one has {count}"):
            log.post(battle)


@pytest.mark.parametrize(
    ("build", "field"),
    [
        (lambda: BattleSide(id="red", players=("ada", "bo"), commander="di"), "commander"),
        (lambda: company("red-main", platoons=("a", "a")), "platoons"),
        (lambda: company("red-main", reserves=("z",)), "reserves"),
        (lambda: company("red-main", reserves=("a", "b", "c")), "reserves"),
        (lambda: company("red-spare", reserves=("a",)), "reserves"),
        (lambda: BattleOrdersGiven("red", (CompanyOrder("x", LEFT), CompanyOrder("x", MAIN))), "orders"),
    ],
)
def test_fields_that_do_not_go_together(build, field):
    with pytest.raises(Malformed) as caught:
        build()
    assert caught.value.field_name == field


@pytest.mark.parametrize(
    ("before", "event", "code", "saying"),
    [
        ([], company("red-main", points=2001), "company_points", "Take out 1."),
        ([], company("red-main", player="zed"), "not_at_table", "not in this match"),
        (muster(), company("red-main"), "id_taken", "Choose another"),
        ([company(f"red-{n}") for n in range(24)], company("red-main"), "side_full", "24"),
        ([muster(), CLOSE], company("red-late"), "muster_closed", "A missed one goes in earlier"),
        ([muster(), CLOSE], CLOSE, "muster_closed", "already"),
        (muster(red_left={"points": 1499}), CLOSE, "too_few_companies", "1 more for Red on the left flank"),
        (muster(blue_second={"table": None}), CLOSE, "too_few_companies", "1 more for Blue on the main table"),
        (muster(red_main={"player": "ada"}), CLOSE, "player_without_company", "for Bo"),
        (muster(red_main={"reserves": ("a",)}), CLOSE, "attacker_reserves", "red-main"),
        (muster(), BattleRollOffWon("red"), "muster_open", "close the muster"),
        ([muster(), CLOSE], BattleRollOffWon("red"), "no_roll_off", "gone to Blue"),
        ([LEVEL, CLOSE], BattleRollOffWon("green"), "unknown_side", "Red against Blue"),
        (muster(), orders("red"), "muster_open", "close the muster"),
        ([LEVEL, CLOSE], orders("red"), "roll_off_needed", "Record the roll-off"),
        ([muster(), CLOSE], replace(orders("blue", LEFT), side="red"), "not_held_back", "blue-spare"),
        ([muster(red_spare={"table": LEFT}), CLOSE], orders("red", MAIN), "not_held_back", "red-spare"),
        ([muster(), CLOSE, orders("red")], orders("red", LEFT), "orders_given", "take them back"),
        ([muster(), CLOSE, orders("red")], START, "orders_awaited", "those of Blue"),
        (opening()[:-1], HAND_OVER, "not_started", "Start the attacker's"),
    ],
)
def test_refusals(before, event, code, saying):
    assert saying in given(before).when(event).then_refused(code)


def test_limits_are_inclusive_and_a_small_company_may_be_an_extra():
    given().then(status="pending")
    given(muster(red_main={"points": 2000}, red_spare={"points": 600})).when(CLOSE).then(status="in_progress")


@pytest.mark.parametrize(
    ("red", "blue", "defender"),
    [("iittt", "immmm", "red"), ("imttt", "immtt", "blue"), ("imtt", "imttt", "red"), ("imttt", "imtt", "blue")],
)
def test_the_defender_has_more_infantry_then_more_mechanised_then_fewer_tanks(red, blue, defender):
    arms = {"i": INFANTRY, "m": MECHANISED, "t": TANK}
    companies = [
        company(f"{side}-{post}", arm=arms[letter])
        for side, letters in (("red", red), ("blue", blue))
        for post, letter in zip(POSTS, letters, strict=False)
    ]
    given(companies).when(CLOSE).then(defender=defender)


def test_level_sides_roll_for_it():
    battle = given(LEVEL).when(CLOSE).then(status="awaiting_roll_off", defender=None, attacker=None)
    battle.when(BattleRollOffWon("red")).then(status="in_progress", defender="red", attacker="blue")


def test_orders_are_opened_together_and_carried_out_as_turn_one_starts():
    battle = given(muster(), CLOSE, orders("red", LEFT))
    assert [(side.orders_given, side.orders) for side in battle.view.deployments.values()] == [
        (True, None),
        (False, None),
    ]
    battle.when(orders("blue"))
    assert [side.orders for side in battle.view.deployments.values()] == [{"red-spare": LEFT}, {}]
    assert battle.when(START).places("red-spare") == ["reinforcing left"] * 3


def test_a_view_that_is_kept_sealed_is_the_same_whatever_was_ordered():
    views = [match_view(given(opening(red=table)).day.state, "b1", keep_sealed=True) for table in (None, LEFT, MAIN)]
    assert views[0] == views[1] == views[2]


def test_voiding_a_company_does_not_tell_that_it_had_orders():
    battle = given(muster(), CLOSE, orders("red", LEFT))
    battle.when(void(battle.seqs[COMPANIES.index("red-spare")])).then(ignored=())
    battle.when(orders("blue"), START).then(to_play="red")
    assert battle.view.deployments["red"].orders == {}


def test_a_company_inserted_in_the_muster_can_change_who_defends():
    battle = given(LEVEL, CLOSE, BattleRollOffWon("red"))
    battle.when(inserted(company("blue-late"), battle.seqs[-2])).then(defender="blue")
    assert [each.code for each in battle.view.ignored] == ["no_roll_off"]
