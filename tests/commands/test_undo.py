from dataclasses import replace
from random import Random

import pytest

from service.commands.access import Caller
from service.commands.undo import require_undoable, ways_back
from service.commands.validating import ValidatingReplay
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from service.games.odyssey.rules.scenarios.head_hunter import MarkerRetrieved
from tests.support.armies import ADA, BO, END_PHASE, TIME, crippled, destroyed, ruling, slip, void
from tests.support.day import Table, deploy, given, refused
from tests.support.games import RULESETS


def scorer(token):
    return Caller(Actor(token, "A scorer", Role.SCORER), "day")


TABLET, OTHER, SLIP, REPRINT = map(scorer, ("tablet", "other", "slip-first", "slip-second"))
HIT = BunkerHit("ada", 1, 5)


def test_any_own_action_of_this_turn_is_undone():
    table = given("bunkers")
    wrong, *_ = table.post(destroyed("pike mule"), HIT, by=TABLET)
    table.post(HIT, by=OTHER)
    table.post(void(wrong), by=TABLET)
    assert table.view.scores["ada"].pv_destroyed == 39


def test_an_earlier_turn_is_reached_only_from_the_latest_action_back():
    table = given("bunkers")
    first, end, last = table.post(HIT, END_PHASE, HIT, by=TABLET)
    for early in (first, end):
        with refused("judge_needed", "earlier turn"):
            table.post(void(early), by=TABLET)
    table.post(void(last), void(end), void(first), by=TABLET)
    table.then(turn=1)


def test_what_a_later_entry_depends_on_waits_for_that():
    table = given("head_hunter")
    kill, marker = table.post(destroyed("pike"), MarkerRetrieved("ada", "pike"), by=TABLET)
    with refused("judge_needed", "depends on that"):
        table.post(void(kill), by=TABLET)
    table.post(void(marker), void(kill), by=TABLET)
    table.then(ada=(0, 30))


@pytest.mark.parametrize(
    "events",
    [[TIME], [destroyed(BO), END_PHASE], [MatchForfeited("bo", ForfeitCause.LEFT_TABLE)]],
    ids=["time", "last kill", "forfeit"],
)
def test_what_ended_the_match_is_undone(events):
    table = given("bunkers")
    table.post(void(table.post(*events, by=TABLET)[0]), by=TABLET)
    table.then(ending=None, status="in_progress")


@pytest.mark.parametrize("result", [slip, ruling])
def test_nothing_is_undone_under_a_slip_or_a_ruling(result):
    table = given("bunkers")
    [hit] = table.post(HIT, by=TABLET)
    table.post(result("ada", ada=(1, 30), bo=(0, 50)))
    with refused("judge_needed", "A result has been entered"):
        table.post(void(hit), by=TABLET)


def test_the_codes_of_one_tables_slips_are_one_person_and_no_other_token_is():
    table = given("bunkers")
    hit, end = table.post(HIT, END_PHASE, by=SLIP)
    with refused("judge_needed", "only your own"):
        table.post(void(end), by=TABLET)
    table.post(void(end), void(hit), by=REPRINT)
    table.then(turn=1)


def test_a_codes_latest_action_is_still_undone_after_another_code_has_played_on():
    table = given("bunkers")
    [hit] = table.post(HIT, by=SLIP)
    table.post(END_PHASE, by=REPRINT)
    table.post(void(hit), by=SLIP)
    assert table.view.version == 5


def test_a_deployment_that_has_met_the_other_stays_even_if_a_judge_voids_that():
    table = Table("bunkers")
    mine, theirs, _ = table.post(deploy("ada", ADA), deploy("bo", BO), HIT, by=SLIP)
    for seq in (mine, theirs):
        with refused("judge_needed", "secret choices"):
            table.post(void(seq), by=SLIP)
    table.post(void(theirs))
    with refused("judge_needed", "secret choices"):
        table.post(void(mine), by=REPRINT)


def test_a_scoring_page_reaches_an_action_of_an_earlier_turn_but_not_its_end():
    table, page = given("bunkers"), replace(SLIP, undoes_any_turn=True)
    wrong, end, _ = table.post(destroyed("pike"), END_PHASE, HIT, by=SLIP)
    with refused("judge_needed", "earlier turn"):
        table.post(void(end), by=page)
    table.post(void(wrong), by=page)
    assert (table.view.turn, table.view.scores["ada"].pv_destroyed) == (2, 0)
    assert ValidatingReplay(table.day.stored_entries, RULESETS).finished().objections == []


@pytest.mark.parametrize("any_turn", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_what_is_listed_as_undoable_now_is_exactly_what_is_allowed(seed, any_turn):
    dice, table = Random(seed), given("head_hunter")
    taps = [*destroyed(BO), *crippled(BO), MarkerRetrieved("ada", "pike"), END_PHASE, END_PHASE]
    for _ in range(25):
        timeline = table.day.state.match_stream(table.id).timeline
        tap = void(dice.choice(list(timeline.entries))) if dice.random() < 0.3 else dice.choice(taps)
        succeeds(table.post, tap, by=dice.choice([TABLET, SLIP, REPRINT]))
        stream = table.day.state.match_stream(table.id)
        seqs = stream.timeline.entries.keys()
        listed = {
            seq for seq, way in ways_back(stream, SLIP.actor, seqs, any_turn=any_turn).items() if not way.obstacle
        }
        assert listed == {seq for seq in seqs if succeeds(require_undoable, stream, SLIP.actor, seq, any_turn=any_turn)}


def succeeds(deed, *arguments, **options):
    try:
        deed(*arguments, **options)
    except Refusal:
        return False
    return True
