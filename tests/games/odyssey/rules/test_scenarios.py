import pytest

from service.games.odyssey.rules.match.action import UnitRef
from service.games.odyssey.rules.scenarios.bunkers import BunkerDemolished, BunkerHit
from service.games.odyssey.rules.scenarios.capture_the_flag import FlagCaptured
from service.games.odyssey.rules.scenarios.domination import ObjectiveClaimed, ObjectiveContested
from service.games.odyssey.rules.scenarios.head_hunter import MarkerRetrieved
from service.games.odyssey.rules.scenarios.king_of_the_hill import HillMeasured
from service.games.odyssey.rules.scenarios.overrun import UnitInZone, Zone, ZonesMeasured
from service.games.odyssey.rules.scenarios.point_capture import Point, PointCaptured
from tests.support.armies import ADA, BO, END_PHASE, OWNER, TIME, crippled, destroyed
from tests.support.day import given


def on_the_hill(units):
    return HillMeasured(tuple(UnitRef(OWNER[name], name) for name in units.split()))


def in_zones(**zones):
    places = ((*place.split("_"), name) for place, units in zones.items() for name in units.split())
    return ZonesMeasured(tuple(UnitInZone(OWNER[name], name, side, Zone(zone)) for side, zone, name in places))


def points(table):
    return tuple(score.objective_points for score in table.then().view.scores.values())


def test_an_action_of_another_scenario_is_refused():
    assert "Bunkers" in given("domination").when(BunkerHit("ada", 1, 5)).then_refused("wrong_scenario")


class TestBunkers:
    def test_damage_is_pooled(self):
        assert points(given("bunkers", BunkerHit("ada", 1, 8), BunkerHit("ada", 2, 7), BunkerHit("bo", 1, 14))) == (
            1,
            0,
        )

    def test_overkill_is_lost(self):
        assert points(given("bunkers", BunkerHit("ada", 1, 19), BunkerHit("ada", 1, 30))) == (1, 0)

    def test_a_demolition_credits_what_was_left_even_if_the_unit_died(self):
        table = given("bunkers", BunkerHit("bo", 3, 6), BunkerHit("bo", 2, 9), destroyed("sappers"))
        assert points(table.when(BunkerDemolished("bo", 3, "sappers"))) == (0, 1)
        assert points(table.when(BunkerHit("bo", 2, 1))) == (0, 2)

    @pytest.mark.parametrize("event", [BunkerHit("ada", 1, 1), BunkerDemolished("ada", 1, "limpets")])
    def test_a_fallen_bunker_takes_no_more(self, event):
        given("bunkers", BunkerHit("ada", 1, 20)).when(event).then_refused("bunker_down")

    def test_only_infantry_demolish(self):
        given("bunkers").when(BunkerDemolished("ada", 1, "wren")).then_refused("not_infantry")

    @pytest.mark.parametrize(
        ("events", "winner", "decided_by"),
        [
            ([BunkerHit("ada", 1, 20), BunkerHit("bo", 1, 19), BunkerHit("bo", 2, 9)], "ada", "bunkers_destroyed"),
            ([BunkerHit("ada", 1, 4), BunkerHit("bo", 1, 3), *destroyed("wren")], "ada", "bunker_damage"),
            (crippled("pike"), "ada", "pv_remaining"),
            (destroyed("sappers"), "bo", "pv_remaining"),
        ],
    )
    def test_its_own_tie_breakers_come_first(self, events, winner, decided_by):
        given("bunkers", events).when(TIME).then(winner=winner, decided_by=decided_by)


class TestCaptureTheFlag:
    def test_a_flag_scores_once_a_turn_whoever_takes_it(self):
        given("capture_the_flag", FlagCaptured("ada", 2)).when(FlagCaptured("bo", 2)).then_refused(
            "flag_taken_this_turn"
        )

    def test_it_respawns(self):
        assert points(given("capture_the_flag", FlagCaptured("ada", 2), END_PHASE, FlagCaptured("ada", 2))) == (2, 0)


class TestDomination:
    def test_a_claim_lasts_until_it_is_contested_or_taken(self):
        table = given("domination", [ObjectiveClaimed("ada", marker) for marker in (1, 2, 3, 3)], END_PHASE)
        assert points(table) == (3, 0)
        assert points(table.when(ObjectiveContested(1), ObjectiveContested(5), ObjectiveClaimed("bo", 2))) == (1, 1)

    def test_a_fourth_claim_lost_before_the_end_phase_ends_nothing(self):
        table = given("domination", [ObjectiveClaimed("bo", marker) for marker in (1, 2, 3, 4)], ObjectiveContested(4))
        table.when(END_PHASE).then(status="in_progress")

    def test_the_destroyed_keep_the_markers_they_held(self):
        given("domination", ObjectiveClaimed("bo", 1), destroyed(BO)).when(END_PHASE).then(ada=(1, 250), bo=(1, 50))


class TestKingOfTheHill:
    @pytest.mark.parametrize(
        ("events", "expected"),
        [
            ([on_the_hill("bastion pike")], (1, 0)),
            ([on_the_hill("marten limpets pike")], (0, 0)),
            ([on_the_hill("bastion pike"), *crippled("bastion")], (1, 0)),
            ([on_the_hill("bastion pike"), *destroyed("bastion")], (0, 1)),
            ([on_the_hill("bastion"), on_the_hill("pike")], (0, 1)),
            ([on_the_hill("battery")], (0, 0)),
        ],
    )
    def test_the_greater_size_scores_in_the_end_phase(self, events, expected):
        table = given("king_of_the_hill", events, ada=f"{ADA} battery")
        assert points(table) == (0, 0)
        assert points(table.when(END_PHASE)) == expected

    def test_a_measurement_counts_for_its_turn_only(self):
        assert points(given("king_of_the_hill", on_the_hill("wren"), END_PHASE, TIME)) == (1, 0)

    def test_a_unit_is_listed_once(self):
        given("king_of_the_hill").when(on_the_hill("wren wren")).then_refused("unit_repeated")


class TestStandUpFight:
    def test_a_threshold_is_reached_not_passed(self):
        assert points(given("stand_up_fight", destroyed("ironwood"))) == (0, 0)
        assert points(given("stand_up_fight", destroyed("ironwood thistle"))) == (2, 0)

    def test_cripples_count_half_as_they_happen(self):
        table = given("stand_up_fight", destroyed("ironwood"), crippled("pike")).then(ada=(1, 114.5))
        assert table.view.scores["ada"].pv_destroyed == 84.5

    def test_its_fourth_point_is_the_destruction_bonus(self):
        given("stand_up_fight", destroyed(BO)).then(ada=(3, 250)).when(END_PHASE).then(ada=(4, 250))
        given("stand_up_fight", destroyed("pike"), bo="pike").when(END_PHASE).then(ada=(1, 250))


class TestOverrun:
    def test_the_greater_pv_holds_a_zone_with_cripples_in_full(self):
        zones = in_zones(ada_home="wren", ada_battle="bastion thistle", bo_battle="dray pike")
        assert points(given("overrun", crippled("bastion"), zones, END_PHASE, END_PHASE)) == (2, 1)

    def test_equal_pv_holds_nothing(self):
        assert points(given("overrun", in_zones(bo_home="bastion reserve"), bo="reserve")) == (0, 0)

    def test_a_destroyed_unit_leaves_its_zone(self):
        assert points(given("overrun", in_zones(bo_home="bastion pike"), destroyed("bastion"))) == (0, 1)

    def test_both_battle_zones_and_the_enemys_home_win(self):
        table = given("overrun", in_zones(ada_home="pike", ada_battle="mule", bo_battle="sappers", bo_home="wren"))
        table.when(END_PHASE).then(ada=(1, 30), bo=(4, 50), ending="objectives")

    def test_three_other_zones_are_three_points(self):
        assert points(given("overrun", in_zones(bo_home="pike", ada_battle="mule", bo_battle="sappers"))) == (0, 3)

    def test_a_unit_stands_in_one_zone_of_this_table(self):
        given("overrun").when(in_zones(ada_home="wren", bo_home="wren")).then_refused("unit_repeated")
        given("overrun").when(in_zones(cy_home="wren")).then_refused("not_at_table")


class TestHeadHunter:
    def test_only_destroyed_commanders_and_their_markers_score(self):
        table = given("head_hunter", destroyed("ironwood mule"), crippled("pike"))
        assert points(table) == (1, 0)
        assert points(table.when(MarkerRetrieved("ada", "ironwood"))) == (2, 0)

    @pytest.mark.parametrize(
        ("commander", "code"),
        [("pike", "commander_alive"), ("mule", "not_a_commander"), ("ironwood", "marker_already_retrieved")],
    )
    def test_a_marker_must_be_there(self, commander, code):
        table = given("head_hunter", destroyed("ironwood mule"), MarkerRetrieved("ada", "ironwood"))
        table.when(MarkerRetrieved("ada", commander)).then_refused(code)


class TestPointCapture:
    def test_each_player_takes_each_point_once(self):
        table = given("point_capture", PointCaptured("ada", Point.CENTER), PointCaptured("bo", Point.CENTER))
        assert points(table.when(PointCaptured("bo", Point.LEFT))) == (2, 3)
        table.when(PointCaptured("bo", Point.LEFT)).then_refused("point_already_captured")

    def test_the_slip_calls_it_hold_the_line(self):
        given("hold_the_line").then(scenario="point_capture")
