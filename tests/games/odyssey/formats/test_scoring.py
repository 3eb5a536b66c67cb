"""Matches under house rules. Ada deploys 200 PV, and Bo 220."""

import pytest

from service.domain.refusals import Invalid
from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited, RollOffWon
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from service.games.odyssey.rules.scenarios.domination import ObjectiveClaimed
from service.projections.story import story_of
from tests.games.odyssey.formats.house import SALVAGE, THURSDAY, lost, scored
from tests.support.armies import ADA, BO, END_PHASE, TIME, crippled, destroyed, drawn, ruling, slip, void
from tests.support.day import Table, deploy, given


def thursday(*events, playing="salvage", **changes):
    return given(playing, *events, rules=THURSDAY | changes)


def test_mov_and_the_deployment_follow_the_format():
    thursday().then(ada=(0, 0), bo=(0, 20))
    detail = Table("salvage", rules=THURSDAY).when(deploy("ada", f"{ADA} spare")).then_refused("deployment_pv")
    assert "at most 220 PV" in detail


def test_what_is_scored_stays_and_runs_out_for_each_player():
    thursday(scored("ada", "crate", "crate"), scored("bo", "crate")).then(ada=(2, 0), bo=(1, 20))
    thursday(scored("ada", "crate", "crate")).when(scored("ada", "crate")).then_refused("objective_used_up")
    thursday(scored("ada", "crate")).when(lost("crate")).then_refused("objective_for_good")


def test_what_is_held_counts_while_it_is():
    table = thursday(scored("ada", "yard", "yard")).then(ada=(2, 0), bo=(0, 20))
    table.when(scored("bo", "yard")).then(ada=(0, 0), bo=(2, 20))
    table.when(lost("yard"), lost("yard")).then(ada=(0, 0), bo=(0, 20))


def test_each_end_phase_pays_the_holder_for_good():
    table = thursday(scored("ada", "crane")).then(ada=(0, 0))
    table.when(END_PHASE, END_PHASE, scored("bo", "crane"), TIME).then(ada=(2, 0), bo=(1, 20), winner="ada")
    assert "“The crane” gives Bo 1 objective point." in story_of(table.day.state, table.id).lines[-1].text


def test_a_match_ends_at_the_formats_cap():
    table = thursday(scored("ada", "crate", "crate", "yard", "crane"), END_PHASE).then(ada=(5, 0), ending=None)
    table.when(END_PHASE).then(ada=(6, 0), ending="objectives")


def test_thresholds_add_to_objectives_with_cripples_at_half():
    rules = {"scenario": THURSDAY["scenario"] | {"salvage": SALVAGE | {"pv_destroyed": [32, 100]}}}
    thursday(crippled("ironwood"), scored("ada", "crate"), **rules).then(ada=(2, 32))


def test_the_thresholds_of_stand_up_fight_move():
    rules = {"scenario": {"stand_up_fight": {"pv_destroyed": [10, 51]}}}
    given("stand_up_fight", destroyed("sappers pike"), rules=rules).then(ada=(2, 81))


def test_a_built_in_scenario_scores_as_ever_within_the_cap():
    hits = [BunkerHit("ada", bunker, 20) for bunker in (1, 2, 3)]
    thursday(hits, END_PHASE, playing="bunkers").then(ada=(4, 0), ending=None)
    given("bunkers", hits, END_PHASE, rules={"scoring": {"objective_points": 3}}).then(ada=(3, 30), winner="ada")


@pytest.mark.parametrize(("bonus", "points"), [(0, 5), (2, 6)])
def test_the_destruction_bonus_stops_at_the_cap(bonus, points):
    scoring = THURSDAY["scoring"] | {"destruction_bonus": bonus}
    events = scored("ada", "crate", "crate", "yard", "crane"), destroyed(BO), END_PHASE
    thursday(*events, scoring=scoring).then(ada=(points, 220), ending="complete_destruction")


def test_an_action_must_belong_to_the_scenario():
    thursday().when(scored("ada", "moon")).then_refused("unknown_objective")
    thursday(playing="bunkers").when(scored("ada", "crate")).then_refused("wrong_scenario")
    given("domination", rules="wolfnet-350-v3").when(ObjectiveClaimed("ada", 1)).then_refused("wrong_scenario")


def test_a_home_zone_counts_only_for_the_opponent():
    given("overrun", scored("ada", "home_b", "zone_1"), rules="wolfnet-350-v3").then(ada=(3, 30))
    given("overrun", rules="wolfnet-350-v3").when(scored("ada", "home_a")).then_refused("objective_not_theirs")


@pytest.mark.parametrize(("cause", "award"), [(ForfeitCause.LEFT_TABLE, (6, 220)), (ForfeitCause.NO_SHOW, (3, 110))])
@pytest.mark.parametrize("scenario", ["salvage", "mystery"])
def test_a_forfeit_gives_the_formats_award(cause, award, scenario):
    thursday(MatchForfeited("bo", cause), playing=scenario).then(ada=award, bo=(0, 0), winner="ada")


def test_a_disputed_no_show_can_be_voided_even_where_its_award_is_above_a_full_win():
    no_show, paper = MatchForfeited("bo", ForfeitCause.NO_SHOW), slip("bo", ada=(0, 0), bo=(1, 9))
    table = given("bunkers", no_show, paper, rules={"scoring": {"objective_points": 1}})
    table.when(void(table.seqs[0])).then(status="disputed")


def test_a_slip_is_held_to_the_formats_range():
    thursday(slip("ada", ada=(6, 220), bo=(5, 0))).then(winner="ada")
    for declared in (slip, ruling):
        refusal = thursday().when(declared("ada", ada=(7, 0), bo=(0, 220.5))).refusal
        assert isinstance(refusal, Invalid)
        assert [fault.pointer for fault in refusal.faults] == ["/scores/ada/objective_points", "/scores/bo/mov"]


class TestDraws:
    def test_level_points_are_a_draw_whatever_the_tie_breakers_say(self):
        table = thursday(destroyed("pike"), TIME).then(outcome="draw", winner=None, status="finished")
        table.when(RollOffWon("ada")).then_refused("no_roll_off")

    def test_complete_destruction_wins_unless_it_is_mutual(self):
        thursday(scored("bo", "yard"), destroyed(BO), END_PHASE).then(ada=(2, 220), bo=(2, 20), winner="ada")
        thursday(destroyed(f"{ADA} {BO}"), END_PHASE).then(outcome="draw")

    def test_a_drawn_slip_takes_level_points_and_a_format_with_draws(self):
        thursday(drawn(ada=(2, 10), bo=(2, 90))).then(outcome="draw", source="slip")
        thursday().when(drawn(ada=(2, 10), bo=(1, 90))).then_refused("draw_not_level")
        given("bunkers").when(drawn(ada=(2, 10), bo=(2, 90))).then_refused("no_draws")

    def test_a_winner_on_level_points_must_have_destroyed_everything(self):
        thursday().when(slip("ada", ada=(2, 219.5), bo=(2, 0))).then_refused("slip_impossible")
        thursday(slip("ada", ada=(2, 220), bo=(2, 0))).then(winner="ada")

    def test_a_ruling_with_no_winner_and_no_draw_is_still_a_double_loss(self):
        thursday(ruling(None, ada=(0, 0), bo=(0, 0))).then(outcome="double_loss")

    def test_a_slip_agrees_with_a_drawn_log_or_disputes_it_until_that_is_settled(self):
        thursday(TIME, drawn(ada=(0, 0), bo=(0, 20))).then(status="finished")
        table = thursday(TIME, slip("ada", ada=(1, 0), bo=(0, 20))).then(status="disputed")
        table.when(void(table.seqs[0])).then(status="disputed")
        table.when(scored("ada", "crate"), TIME).then(status="finished", winner="ada")


class TestScoredBySlips:
    @pytest.mark.parametrize("ending", [[TIME], [destroyed(BO), END_PHASE]])
    def test_the_log_gives_no_result(self, ending):
        table = thursday(ending, playing="mystery").then(status="in_progress", winner=None, logged=None)
        table.when(RollOffWon("ada")).then_refused("no_roll_off")

    def test_only_the_slips_mov_is_compared(self):
        log = destroyed("pike"), TIME
        thursday(*log, slip("bo", ada=(1, 41), bo=(5, 20)), playing="mystery").then(status="finished", winner="bo")
        table = thursday(*log, slip("bo", ada=(1, 14), bo=(5, 20)), playing="mystery").then(status="disputed")
        assert [(each.figure, each.player) for each in table.view.disagreements] == [("mov", "ada")]
        table.when(void(table.seqs[1])).then(status="disputed")
