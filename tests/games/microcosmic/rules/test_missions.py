from decimal import Decimal

import pytest

from service.domain.series.events import WinnerRuled
from service.games.microcosmic.rules.game.endings import GameConceded, RoundEnded
from service.games.microcosmic.rules.game.fielding import ArmyFielded
from service.games.microcosmic.rules.game.losses import FormationRallied, StandsCounted
from service.games.microcosmic.rules.game.missions.breakthrough import FormationExited
from service.games.microcosmic.rules.game.missions.core import ResultDeclared
from service.games.microcosmic.rules.game.missions.escalating_engagement import FormationArrived
from service.games.microcosmic.rules.game.missions.snatch_and_grab import MarkerPickedUp
from service.games.microcosmic.rules.game.slips import GameReported
from tests.games.microcosmic.rules.games import ARMY, destroyed, end, given, routed, unfielded
from tests.support.armies import void

HALF = "tanks kites"  # 10 of 20 points


def arrive(owner, formations):
    return [FormationArrived(owner, formation) for formation in formations.split()]


def leave(formations):
    return [FormationExited("ada", formation) for formation in formations.split()]


def grab(owner, formation, *markers):
    return [MarkerPickedUp(owner, formation, marker) for marker in markers]


class TestEscalatingEngagement:
    def given(self, *events, reserves=HALF):
        return given("escalating_engagement", *events, reserves=reserves)

    def test_most_markers_after_round_three_wins(self):
        game = self.given(end(2, bo=5)).then(outcome=None, turn=3)
        game.when(end(ada=3, bo=2)).then((3, 2), winner="ada", decided_by="markers", turn=3, ending="mission")

    def test_level_after_three_plays_a_fourth(self):
        self.given(end(3, ada=2, bo=2)).then(outcome=None, turn=4).when(end(bo=1)).then(winner="bo")

    def test_level_after_four_is_a_draw(self):
        self.given(end(4, ada=2, bo=2)).then(outcome="draw", winner=None, drawn_by=("ada", "bo"))

    def test_markers_must_be_counted_only_where_they_decide(self):
        self.given(RoundEnded(), RoundEnded()).when(RoundEnded()).then_refused("markers_needed")

    def test_at_least_half_the_points_start_in_reserve(self):
        game = unfielded("escalating_engagement").when(ArmyFielded("ada", ARMY, reserves=("guns", "foot")))
        assert "holds back 9 of 20" in game.then_refused("reserves_too_small")

    def test_one_arrives_then_three_then_the_rest(self):
        everything = "tanks guns foot kites scouts"
        self.given(arrive("ada", "tanks"), arrive("bo", "tanks")).when(arrive("ada", "kites")).then_refused(
            "too_many_arrivals"
        )
        game = self.given(end(), arrive("ada", "tanks guns foot"), reserves=everything)
        game.when(arrive("ada", "kites")).then_refused("too_many_arrivals")
        self.given(end(2), arrive("ada", everything), reserves=everything).then(turn=3)

    def test_what_is_in_reserve_cannot_be_harmed_or_hold_a_marker(self):
        self.given().when(destroyed("bo", "tanks")).then_refused("formation_off_board")
        self.given().when(arrive("bo", "guns")).then_refused("not_in_reserve")
        self.given(reserves="tanks guns foot kites scouts").when(end(ada=1)).then_refused("nobody_to_control")


class TestToTheDeath:
    def test_the_destroyed_count_in_full_and_the_routed_exactly_half(self):
        game = given("to_the_death", destroyed("bo", "kites"), routed("bo", "guns"), destroyed("ada", "guns"), end(2))
        game.then(outcome=None).when(end()).then((Decimal("5.5"), 5), winner="ada", decided_by="victory_points")

    def test_a_rout_counts_as_it_stands_at_the_end(self):
        events = routed("bo", "tanks guns"), FormationRallied("bo", "tanks"), destroyed("bo", "guns")
        given("to_the_death", *events).then((5, 0))

    def test_a_formation_that_flees_is_destroyed(self):
        given("to_the_death", routed("bo", "tanks"), destroyed("bo", "tanks", fled=True)).then((7, 0))

    def test_level_is_a_draw(self):
        given("to_the_death", routed("bo", "tanks scouts"), destroyed("ada", "foot"), end(3)).then(
            (4, 4), outcome="draw"
        )

    @pytest.mark.parametrize(
        ("events", "code"),
        [
            (destroyed("bo", "tanks tanks"), "formation_off_board"),
            (routed("bo", "tanks tanks"), "already_routed"),
            (FormationRallied("bo", "tanks"), "not_routed"),
            (destroyed("bo", "ships"), "formation_not_fielded"),
            (destroyed("cy", "tanks"), "not_at_table"),
            (destroyed("bo", "tanks", by="bo"), "credit_needed"),
            (StandsCounted("bo", "tanks", 5), "over_strength"),
            (end(ada=1), "no_markers"),
            (leave("tanks"), "wrong_scenario"),
            (ResultDeclared("ada"), "wrong_scenario"),
            (end(4), "play_ended"),
            (ArmyFielded("ada", ARMY), "already_fielded"),
        ],
    )
    def test_what_is_refused(self, events, code):
        given("to_the_death").when(events).then_refused(code)


class TestBreakthrough:
    def given(self, *events):
        return given("breakthrough", *events, attacker="ada")

    def test_exactly_half_is_enough_however_damaged_but_only_after_round_four(self):
        game = self.given(StandsCounted("ada", "tanks", 1), leave(HALF), end(3)).then(outcome=None)
        game.when(end()).then((10, 0), winner="ada", decided_by="breakthrough")

    def test_less_than_half_is_the_defenders_win(self):
        self.given(leave("guns foot"), destroyed("bo", "tanks guns foot"), end(4)).then(winner="bo")

    def test_only_the_attacker_leaves_and_then_is_safe(self):
        self.given().when(FormationExited("bo", "tanks")).then_refused("not_the_attacker")
        self.given(leave("tanks")).when(destroyed("ada", "tanks")).then_refused("formation_off_board")

    def test_it_is_never_reported_as_a_draw(self):
        self.given().when(GameReported(None)).then_refused("no_draws")
        self.given().when(WinnerRuled(None)).then_refused("no_draws")


class TestTakeAndHold:
    def test_both_objectives_at_the_end_of_any_round_wins_even_from_behind(self):
        given("take_and_hold", destroyed("bo", "tanks"), end(bo=2)).then(winner="bo", decided_by="objectives", turn=1)

    def test_otherwise_the_losses_decide_after_round_four(self):
        game = given("take_and_hold", routed("bo", "scouts"), end(3, ada=1, bo=1)).then(outcome=None)
        game.when(end(bo=1)).then((Decimal("0.5"), 0), winner="ada")

    def test_there_are_two_objectives(self):
        given("take_and_hold").when(end(ada=2, bo=1)).then_refused("too_many_markers")


class TestTotalWar:
    def test_it_goes_on_until_somebody_has_ten(self):
        given("total_war", destroyed("bo", "tanks"), routed("bo", "guns"), end(8, ada=1)).then(
            (9, 0), outcome=None, turn=9
        )

    def test_the_first_to_ten_can_be_overtaken_in_that_round(self):
        game = given("total_war", end(2, ada=3, bo=2), end(ada=2, bo=3), destroyed("bo", "tanks guns"))
        game.then((10, 7), outcome=None).when(end(bo=4)).then((10, 11), winner="bo")

    def test_level_at_ten_is_a_draw(self):
        given("total_war", end(5, ada=2, bo=2)).then((10, 10), outcome="draw")


class TestSnatchAndGrab:
    def test_most_markers_carried_after_round_three_wins(self):
        given("snatch_and_grab", grab("ada", "foot", 1, 2), grab("bo", "foot", 3), end(3)).then((2, 1), winner="ada")

    @pytest.mark.parametrize("loss", [routed, destroyed])
    def test_a_carrier_that_is_lost_drops_all_it_has(self, loss):
        game = given("snatch_and_grab", grab("ada", "foot", 1, 2), grab("ada", "guns", 3), loss("ada", "foot"))
        game.when(grab("bo", "foot", 1), end(3)).then((1, 1), outcome=None).when(end()).then(outcome="draw")

    @pytest.mark.parametrize(
        ("events", "code"),
        [
            ([grab("ada", "kites", 1)], "aircraft_cannot_carry"),
            ([routed("ada", "foot"), grab("ada", "foot", 1)], "routed_cannot_carry"),
            ([grab("ada", "foot", 1), grab("bo", "foot", 1)], "marker_carried"),
        ],
    )
    def test_who_cannot_pick_one_up(self, events, code):
        given("snatch_and_grab").when(events).then_refused(code)


class TestTheCoreMission:
    def test_it_lasts_until_the_players_declare(self):
        given("core", end(6)).then(outcome=None).when(ResultDeclared("bo")).then(winner="bo", decided_by="declaration")

    def test_it_may_be_drawn(self):
        given("core", ResultDeclared(None)).then(outcome="draw")


class TestResults:
    def test_play_waits_for_every_army(self):
        unfielded().when(ArmyFielded("ada", ARMY), end()).then_refused("not_fielded")

    def test_a_ruling_stands_over_a_report_and_that_over_the_log(self):
        game = given("to_the_death", GameConceded("bo")).then(winner="ada", source="log", ending="concession")
        game.when(GameReported("bo")).then(winner="bo", source="slip", decided_by=None)
        game.when(WinnerRuled(None)).then(outcome="draw", source="ruling")
        game.when(GameReported("ada")).then_refused("slip_exists")

    def test_a_correction_that_ends_the_game_sooner_sets_the_rest_aside(self):
        game = given(
            "snatch_and_grab", grab("ada", "foot", 1), grab("bo", "foot", 2), end(3), grab("bo", "foot", 3), end()
        )
        game.then(winner="bo").when(void(game.seqs[1])).then(winner="ada", turn=3)
        assert [(entry.seq, entry.code) for entry in game.view.ignored] == [
            (seq, "play_ended") for seq in game.seqs[-2:]
        ]
