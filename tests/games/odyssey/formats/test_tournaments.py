"""Match points across a day, and changing the format."""

from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

import pytest

from service.events.entry import Submission
from service.games.odyssey.rules.forces.check import check_force
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.formats.index import resolve
from service.games.odyssey.rules.tournament.cancelling import RoundCancelled, RoundRestored
from service.games.odyssey.rules.tournament.entrants import Offence
from service.games.odyssey.rules.tournament.format_changes import FormatChanged
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued
from service.games.odyssey.rules.tournament.players import ForceSubmitted
from service.games.odyssey.rules.tournament.timekeeping import ClockStarted
from service.games.odyssey.rules.tournament.views import clock_view
from service.games.odyssey.rules.units import cards_for
from service.projections.views import match_view
from tests.games.odyssey.formats.house import SALVAGE, THURSDAY
from tests.support.armies import ADA, BO, FORCES, TIME, drawn, void
from tests.support.day import Day, deploy, refused, replay


def because(event):
    return Submission(event, reason="The club agreed")


def change(**changes):
    return because(FormatChanged(resolve(THURSDAY | changes)))


def draw(day, player):
    pairing = day.latest_match_of(player)
    day.post(drawn(**dict.fromkeys(pairing.players, (2, 60))), match=pairing.id)


def points(day):
    return {player: row.points for player, row in day.rows().items()}


def test_points_rank_players_and_make_their_strength_of_schedule():
    day = Day("a b c d e", rules=THURSDAY | {"scoring": {"draws": True, "points": {"win": 4, "draw": 2.5, "loss": 1}}})
    day.pair("a b", "c d", byes="e")
    draw(day, "a")
    day.beats("c")
    day.pair("a e", "b c", byes="d")
    draw(day, "a")
    day.beats("b", won=(4, 10))
    assert points(day) == {"b": 6.5, "e": 6.5, "c": 5, "a": 5, "d": 5}
    rows = day.rows()
    assert [(row.wins, row.draws, row.losses) for row in (rows["a"], rows["b"])] == [(0, 2, 0), (1, 1, 0)]
    assert rows["a"].strength_of_schedule == Fraction(13, 16)
    assert [result.result for result in rows["e"].rounds] == ["bye", "draw"]


def test_players_level_on_points_are_paired():
    day = Day("a b c d e f g h", rules=THURSDAY)
    day.pair("a b", "c d", "e f", "g h")
    draw(day, "a")
    draw(day, "c")
    day.beats("e")
    day.beats("g")
    assert [pairing.why for pairing in day.pair().matches] == [
        f"Level on {n}" for n in ("3 points", "1 point", "1 point", "0 points")
    ]


def test_a_penalty_turns_a_draw_into_a_win():
    day = Day("a b", rules=THURSDAY)
    day.pair("a b")
    draw(day, "a")
    [penalty] = day.post(because(PenaltyIssued("a", Offence.GAME_LOSS, "r1-t1")))
    assert (points(day), day.totals()["b"]) == ({"b": 3, "a": 0}, (1, 3, 110))
    day.post(void(penalty))
    assert points(day) == {"a": 1, "b": 1}


def test_the_cut_is_never_drawn():
    day = Day("ada bo", "competition", FORCES, THURSDAY, swiss_rounds=1, cut_size=2)
    day.pair("ada bo", scenario="bunkers")
    draw(day, "ada")
    final = day.pair(scenario="salvage").matches[0].id
    with refused("no_draws", "The cut"):
        draw(day, "ada")
    day.post(deploy("ada", ADA), deploy("bo", BO), TIME, match=final)
    assert (match_view(day.state, final).winner, match_view(day.state, final).decided_by) == ("ada", "deployed_pv")


def test_scenarios_come_from_the_pool():
    day = Day("a b", "competition", rules=THURSDAY)
    with refused("scenario_not_in_format", "Salvage Run, Bunkers or Mystery"):
        day.pair(scenario="overrun")
    with refused("invalid_request", "salvage, bunkers, mystery"):
        day.pair(scenario="chess")
    assert sorted(day.play("a b").scenario for _ in range(3)) == ["bunkers", "mystery", "salvage"]


def test_lists_whose_verdict_changes_are_judged_again_in_entries_of_their_own():
    day = Day("ada bo cy", forces=FORCES, rules=THURSDAY)
    handed_in, day.now = day.now, day.now + timedelta(days=1)
    day.post(change(force={"pv": 300}))
    ada, bo = day.tournament.players["ada"], day.tournament.players["bo"]
    assert [[each.code for each in force.verdict.violations] for force in ada.forces] == [[], ["force_pv"]]
    assert (ada.force.submitted_at, len(bo.forces)) == (handed_in, 1)
    assert replay(day.stored_entries).tournament.players == day.tournament.players


@pytest.mark.parametrize("kept_its_evidence", [True, False])
def test_a_list_that_is_judged_again_keeps_its_doubts(kept_its_evidence):
    army = ArmyList.of(Muster(cards_for(FORCES["bo"]), undivided={"pike"}, without_skill={"mule"}))
    day = Day("bo")
    submitted = ForceSubmitted.of("bo", army, check_force(army, day.tournament.format.force).verdict, late=True)
    day.post(submitted if kept_its_evidence else replace(submitted, evidence=None))
    day.post(because(FormatChanged(wolfnet := resolve("wolfnet-350-v3"))))
    force = day.tournament.players["bo"].force
    assert (force.version, force.late, force.verdict) == (2, True, check_force(army, wolfnet.force).verdict)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"force": {"pv": 330}}, "format_fixed"),
        ({"deployment": {"pv": 200}}, "format_fixed"),
        ({"scoring": THURSDAY["scoring"] | {"draws": False}}, "format_fixed"),
        ({"scenario": THURSDAY["scenario"] | {"salvage": SALVAGE | {"pv_destroyed": [50]}}}, "scenario_played"),
    ],
)
def test_what_round_1_has_fixed(changes, code):
    day = Day("a b", rules=THURSDAY)
    day.pair(scenario="salvage")
    with refused(code):
        day.post(change(**changes))


def test_a_round_keeps_its_clock_and_its_scenario():
    day = Day("a b", rules=THURSDAY)
    first = day.pair(scenario="salvage")
    [seq] = day.post(
        change(
            clock={"set_up": 0, "play": 30}, scenarios=["mystery"], scenario={"mystery": SALVAGE | {"title": "Solved"}}
        )
    )
    day.post(ClockStarted())
    assert clock_view(day.tournament, first, day.now).seconds_left == 5 * 60
    assert day.tournament.fixtures["r1-t1"].scenario.title == "Salvage Run"
    day.beats("a")
    second = day.pair()
    day.post(ClockStarted())
    clock = clock_view(day.tournament, second, day.now)
    assert (clock.phase, clock.seconds_left, day.tournament.scenario_of(second).title) == ("play", 30 * 60, "Solved")
    with refused("not_voidable"):
        day.post(void(seq))


def test_a_cancelled_round_comes_back_only_under_the_rules_that_it_had():
    day = Day("a b", rules=THURSDAY)
    day.play("a b")
    day.post(because(RoundCancelled(1)), change(deployment={"pv": 120}))
    with refused("format_changed"):
        day.post(because(RoundRestored(1)))
    day.post(change(), because(RoundRestored(1)))
    assert points(day) == {"a": 3, "b": 0}
