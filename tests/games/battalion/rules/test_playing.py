"""From turn 1 to the result."""

import pytest

from service.domain.fields import Malformed
from service.domain.series.events import WinnerRuled
from service.events.entry import Submission
from service.games.battalion.rules.arrivals import PlatoonLeftReserve
from service.games.battalion.rules.breakouts import PlatoonBrokeOut
from service.games.battalion.rules.entering import PlatoonEntryChecked
from service.games.battalion.rules.losses import CompanyBroke
from service.games.battalion.rules.orders import CompanyCommitted
from service.games.battalion.rules.turns import BattleTimeCalled, BattleTurnHandedOver, BattleTurnStarted
from tests.games.battalion.rules.battles import (
    HAND_OVER,
    LEFT,
    MAIN,
    NEXT_TURN,
    RIGHT,
    START,
    destroyed,
    given,
    inserted,
    opening,
    rolls,
    void,
)

OUT = PlatoonBrokeOut("red-left", "a")
CLEAR = BattleTurnHandedOver(zones_clear=True)
COMMIT = CompanyCommitted("red-spare", MAIN)
WITH_RESERVE = {"blue_left": {"reserves": ("c",)}}


def enters(platoon="a", host=None, passed=True):
    return PlatoonEntryChecked("red-left", platoon, passed, host)


@pytest.mark.parametrize(
    ("before", "event", "code", "saying"),
    [
        ([], START, "out_of_turn", "Start the defender's"),
        ([HAND_OVER], HAND_OVER, "out_of_turn", "turn 2"),
        ([], destroyed("red-nil", "a"), "unknown_company", "not in this battle"),
        ([], destroyed("red-main", "z"), "unknown_platoon", "only a, b and c"),
        ([], destroyed("red-main", "aa"), "platoon_not_on_table", "is destroyed on the main table"),
        ([OUT], destroyed("red-left", "a"), "platoon_not_on_table", "is breaking out"),
        ([], COMMIT, "orders_only", "turn 2"),
        (NEXT_TURN, CompanyCommitted("red-left", MAIN), "not_held_back", "red-left"),
        ([NEXT_TURN, COMMIT], COMMIT, "not_held_back", "red-spare"),
        (NEXT_TURN, CompanyCommitted("blue-spare", MAIN), "out_of_turn", "Start the defender's"),
        ([HAND_OVER, BattleTurnStarted(left=2)], CompanyCommitted("red-spare", LEFT), "flank_ended", "turn 2"),
        ([], rolls("red-spare", "5", "a"), "not_reinforcing", "commit it"),
        ([NEXT_TURN, COMMIT], rolls("red-spare", "11"), "dice_count", "Record 1 die"),
        ([NEXT_TURN, COMMIT], rolls("red-spare", "5"), "wrong_arrivals", "Name 1 of"),
        ([NEXT_TURN, COMMIT], rolls("red-spare", "5", "z"), "wrong_arrivals", "a, b and c"),
        ([NEXT_TURN, COMMIT], rolls("red-spare", "4", "a"), "wrong_arrivals", "Name no platoon"),
        ([NEXT_TURN, COMMIT, rolls("red-spare", "1")], rolls("red-spare", "1"), "roll_not_due", "turn 3"),
        ([NEXT_TURN, COMMIT, HAND_OVER], rolls("red-spare", "1"), "out_of_turn", "Start the attacker's"),
        ([HAND_OVER, BattleTurnStarted(left=2)], rolls("red-left", "1"), "roll_not_due", "turn 3"),
        ([HAND_OVER], PlatoonLeftReserve("blue-left", "a"), "platoon_not_in_reserve", "on the left flank"),
        ([], PlatoonBrokeOut("red-main", "a"), "not_on_a_flank", "main table"),
        ([HAND_OVER], OUT, "out_of_turn", "Start the attacker's"),
        ([], enters(), "platoon_not_breaking_out", "on the left flank"),
        ([OUT], enters(), "check_not_due", "turn 2"),
        ([OUT, NEXT_TURN, enters(passed=False)], enters(), "check_not_due", "turn 3"),
        ([OUT, NEXT_TURN], enters(host="blue-main"), "wrong_host", "red-main or red-second"),
        ([OUT, NEXT_TURN], enters(host="red-right"), "wrong_host", "red-main or red-second"),
        ([OUT, CompanyBroke("red-left", True), NEXT_TURN], enters(), "wrong_host", "red-main"),
        (
            [OUT, PlatoonBrokeOut("red-left", "b"), NEXT_TURN, enters()],
            enters("b", "red-main"),
            "own_command",
            "no host",
        ),
        ([], CompanyBroke("red-spare", True), "not_engaged", "red-spare"),
        ([CompanyBroke("red-main", True)], CompanyBroke("red-main", True), "already_broken", "already, as passed"),
        (
            [destroyed("red-main", "abc"), destroyed("red-second", "abc"), HAND_OVER],
            BattleTurnStarted(forward=1),
            "objective_unmanned",
            "no platoon",
        ),
        ([BattleTimeCalled()], HAND_OVER, "play_ended", "The win goes to Blue"),
    ],
)
def test_refusals(before, event, code, saying):
    assert saying in given(opening(), before).when(event).then_refused(code)


@pytest.mark.parametrize("build", [lambda: rolls("red-spare", "55", "aa"), lambda: enters(host="x", passed=False)])
def test_fields_that_do_not_go_together(build):
    with pytest.raises(Malformed):
        build()


def test_a_reinforcing_company_rolls_one_more_die_each_turn_and_each_five_brings_a_platoon():
    battle = given(opening(red=RIGHT), rolls("red-spare", "4"))
    assert battle.company("red-spare").next_dice == 2
    battle.when(NEXT_TURN, rolls("red-spare", "51", "b"))
    assert battle.places("red-spare") == ["reinforcing right", "on_table right", "reinforcing right"]
    battle.when(NEXT_TURN, rolls("red-spare", "666", "ac"))
    assert (battle.places("red-spare"), battle.company("red-spare").next_dice) == (["on_table right"] * 3, None)


def test_a_defenders_reserve_comes_on_in_their_turn():
    battle = given(opening(**WITH_RESERVE), HAND_OVER)
    assert battle.places("blue-left")[2] == "in_reserve left"
    assert battle.when(PlatoonLeftReserve("blue-left", "c")).places("blue-left")[2] == "on_table left"


@pytest.mark.parametrize(("pool", "in_control"), [(2, "red-second"), (3, "red-second"), (4, "red-main")])
def test_a_newcomer_takes_the_air_only_with_a_larger_pool(pool, in_control):
    late = {"table": None, "air_support": pool}
    start = opening(
        red_main=late, red_spare={"table": MAIN}, red_second={"air_support": 3}, blue_main={"air_support": 9}
    )
    battle = given(start, NEXT_TURN, CompanyCommitted("red-main", MAIN))
    assert battle.view.deployments["red"].air_support == {"main": "red-second"}
    battle.when(rolls("red-main", "6", "a")).then()
    assert [side.air_support for side in battle.view.deployments.values()] == [
        {"main": in_control},
        {"main": "blue-main"},
    ]


def test_the_air_passes_on_when_its_company_breaks():
    battle = given(opening(red_main={"air_support": 5}, red_second={"air_support": 3}), CompanyBroke("red-main", True))
    assert battle.view.deployments["red"].air_support == {"main": "red-second"}


def test_a_platoon_that_breaks_out_is_neither_present_nor_destroyed():
    battle = given(opening(), OUT, destroyed("red-left", "b"))
    assert not battle.company("red-left").below_half_strength
    assert battle.view.scores["red"].platoons_lost == 1


def test_a_guest_does_not_count_for_its_host_nor_rout_with_it():
    battle = given(opening(), OUT, NEXT_TURN, enters(host="red-main"), destroyed("red-main", "ab"))
    assert battle.company("red-main").below_half_strength
    battle.when(CompanyBroke("red-main", True)).then(status="in_progress")
    assert battle.notes == ["below_half_strength"]
    assert (battle.places("red-main")[2], battle.places("red-left")[0]) == ("routed main", "on_table main")


@pytest.mark.parametrize(
    "command_arrives",
    [
        [PlatoonBrokeOut("red-left", "b", ("command",)), NEXT_TURN, enters("b")],
        [HAND_OVER, BattleTurnStarted(left=2), NEXT_TURN, rolls("red-left", "5", "b")],
    ],
)
def test_a_company_takes_its_platoons_back_on_reaching_the_main_table(command_arrives):
    battle = given(opening(), OUT, NEXT_TURN, enters(host="red-main"))
    assert battle.company("red-left").platoons[0].host == "red-main"
    company = battle.when(command_arrives).company("red-left")
    assert (company.table, company.platoons[0].host) == (MAIN, None)


def test_an_arrival_on_a_flank_takes_back_nobody():
    battle = given(opening(red=LEFT), rolls("red-spare", "5", "a"), PlatoonBrokeOut("red-spare", "a"), NEXT_TURN)
    battle.when(PlatoonEntryChecked("red-spare", "a", True, "red-main"), rolls("red-spare", "15", "b"))
    assert battle.company("red-spare").platoons[0].host == "red-main"


def test_when_a_side_is_destroyed_on_a_flank_everyone_left_breaks_out():
    battle = given(opening(red=LEFT, blue=LEFT, **WITH_RESERVE)).when(destroyed("blue-left", "ab"))
    assert battle.places("blue-left") == ["destroyed left", "destroyed left", "breaking_out main"]
    for company in ("red-left", "red-spare", "blue-spare"):
        assert battle.places(company) == ["breaking_out main"] * 3
    assert (list(battle.view.ended_flanks), battle.view.winner) == (["left"], None)


@pytest.mark.parametrize(
    "the_rest", [[PlatoonBrokeOut("red-left", each) for each in "bc"], destroyed("red-left", "bc")]
)
def test_when_a_sides_survivors_have_all_broken_out_the_other_falls_back(the_rest):
    battle = given(opening(), OUT).when(the_rest)
    assert battle.places("blue-left") == ["falling_back main"] * 3
    assert battle.when(HAND_OVER, rolls("blue-left", "6", "b")).places("blue-left")[1] == "on_table main"


def test_two_objectives_end_a_flank_and_both_sides_fall_back():
    battle = given(opening(), HAND_OVER).when(BattleTurnStarted(left=1, right=2)).then(winner=None)
    assert battle.places("red-right") == battle.places("blue-right") == ["falling_back main"] * 3
    battle.when(HAND_OVER, BattleTurnStarted(right=3)).then()
    assert {flank: end.turn for flank, end in battle.view.ended_flanks.items()} == {"right": 2}
    assert [battle.company(each).next_dice for each in ("red-right", "blue-right")] == [1, 2]


def test_the_attacker_wins_with_an_objective_in_each_zone():
    battle = given(opening(), HAND_OVER).when(BattleTurnStarted(forward=2), HAND_OVER).then(winner=None)
    battle.when(BattleTurnStarted(forward=1, rear=1)).then(winner="red", ending="objectives", turn=3, to_play=None)
    ranks = [(row.rank, row.wins, row.losses) for row in battle.day.rows().values()]
    assert ranks == [(1, 1, 0)] * 3 + [(4, 0, 1)] * 3


def test_the_defender_wins_with_clear_zones_from_turn_nine():
    battle = given(opening(), NEXT_TURN * 7).when(CLEAR, START).then(turn=9, winner=None)
    battle.when(CLEAR).then(turn=9, winner="blue", ending="held_out")
    given(opening(), NEXT_TURN * 9).then(turn=10, winner=None)


def test_the_defender_wins_when_time_is_called():
    given(opening()).when(BattleTimeCalled()).then(winner="blue", ending="time", decided_by="time")


@pytest.mark.parametrize(("company", "winner"), [("red-left", "blue"), ("blue-main", "red")])
def test_a_commander_who_fails_the_check_loses(company, winner):
    given(opening(), destroyed(company, "ab")).when(CompanyBroke(company, False)).then(
        winner=winner, ending="withdrawal"
    )


def test_a_company_that_breaks_above_half_strength_is_noted_and_can_end_its_flank():
    view = given(opening()).when(CompanyBroke("blue-right", True)).then().view
    assert ([note.code for note in view.notes], list(view.ended_flanks)) == (["broke_above_half"], ["right"])


def test_a_ruling_stands_over_the_log():
    ruling = Submission(WinnerRuled("red"), reason="Blue stalled")
    given(opening(), BattleTimeCalled()).when(ruling).then(winner="red", source="ruling", ending="time")


def test_voiding_a_loss_reopens_the_flank_and_restoring_it_brings_back_what_followed():
    battle = given(opening(), destroyed("blue-left", "abc"), NEXT_TURN, enters())
    [voiding] = battle.post(void(battle.seqs[-4]))
    battle.then(ended_flanks={})
    assert [each.code for each in battle.view.ignored] == ["platoon_not_breaking_out"]
    assert battle.when(void(voiding)).then(ignored=()).places("red-left")[0] == "on_table main"


def test_an_inserted_withdrawal_ends_the_battle_earlier():
    battle = given(opening(), HAND_OVER, BattleTurnStarted(forward=1, rear=1))
    battle.when(inserted(CompanyBroke("red-main", False), battle.seqs[-1])).then(winner="blue", turn=1)
    assert [each.code for each in battle.view.ignored] == ["play_ended"]


def test_no_objective_is_held_before_anyone_has_moved():
    *before, _ = opening()
    assert "turn 1" in given(before).when(BattleTurnStarted(left=2)).then_refused("nobody_has_moved")


def test_an_attacker_with_nobody_on_the_main_table_is_in_neither_zone():
    losses = [destroyed("red-main", "abc"), destroyed("red-second", "abc")]
    assert given(opening(), losses, NEXT_TURN * 7).when(HAND_OVER).view.winner is None
    assert given(opening(), losses, NEXT_TURN * 8).when(HAND_OVER).view.winner == "blue"
