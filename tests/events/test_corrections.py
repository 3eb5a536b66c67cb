from contextlib import suppress

from hypothesis import given as for_all
from hypothesis import strategies as st

from service.domain.refusals import Refusal
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from service.games.odyssey.rules.scenarios.point_capture import Point, PointCaptured
from service.games.odyssey.rules.tournament.players import PlayerDropped, PlayerRejoined
from service.projections.story import ReplayView, story_of
from service.projections.views import match_view
from tests.support import strategies
from tests.support.armies import END_PHASE, TIME, crippled, destroyed, inserted, slip, void
from tests.support.day import deploy, given, refused, replay

FIGHT = "stand_up_fight"


def ignored(table):
    return [(entry.seq, entry.code) for entry in table.view.ignored]


def order(table):
    return [step.seq for step in ReplayView.of(story_of(table.day.state, table.id)).steps]


def test_a_void_takes_an_entry_out_and_voiding_the_void_restores_it():
    table = given(FIGHT, destroyed("thistle"), destroyed("limpets"), TIME).then(winner="ada")
    [correction] = table.post(void(table.seqs[0]))
    table.then(winner="bo", ada=(0, 30))
    table.when(void(correction)).then(winner="ada", ada=(1, 96))
    table.when(void(table.seqs[0])).then(winner="bo")


def test_voiding_twice_is_refused_with_the_way_back():
    table = given(FIGHT, destroyed("thistle"))
    [correction] = table.post(void(table.seqs[0]))
    assert f"void entry {correction}" in table.when(void(table.seqs[0])).then_refused("already_voided")


def test_a_void_goes_to_the_route_that_took_its_target():
    table = given(FIGHT, destroyed("thistle"))
    with refused("unknown_entry"):
        table.day.post(void(table.seqs[0]))
    table.when(void(2)).then_refused("unknown_entry")


def test_players_forces_and_rounds_cannot_be_voided():
    day = given(FIGHT).day
    for seq in list(day.state.tournament_stream.timeline.entries):
        with refused("not_voidable"):
            day.post(void(seq))


def test_void_and_before_together_replace_an_entry():
    table = given(FIGHT, destroyed("thistle"), TIME)
    table.when(void(table.seqs[0]), inserted(table.seqs[0], *crippled("thistle"))).then(ada=(0, 63), ignored=())


def test_a_deployment_can_be_replaced_under_the_actions_that_follow_it():
    table = given(FIGHT, destroyed("pike mule"))
    wrong = table.seqs[0] - 1
    table.when(void(wrong), inserted(wrong, deploy("bo", "pike reserve"))).then(ada=(0, 180))
    assert ignored(table) == [(table.seqs[1], "unit_not_deployed")]


def test_an_insertion_must_be_legal_where_it_goes():
    table = given(FIGHT, destroyed("pike"), END_PHASE)
    table.when(inserted(table.seqs[1], *crippled("pike"))).then_refused("unit_already_destroyed")
    given(FIGHT).when(inserted(table.seqs[0] - 1, END_PHASE)).then_refused("not_deployed")


def test_only_an_action_can_have_one_put_before_it():
    table = given(FIGHT, slip("ada", ada=(1, 1), bo=(0, 0)))
    table.when(inserted(table.seqs[0], END_PHASE)).then_refused("not_an_action")


def test_insertions_keep_the_order_they_were_posted_in_and_can_nest():
    table = given("bunkers", END_PHASE)
    [end] = table.seqs
    first, second = table.post(inserted(end, BunkerHit("ada", 1, 1)), inserted(end, BunkerHit("ada", 1, 2)))
    [nested] = table.post(inserted(second, BunkerHit("ada", 1, 3)))
    assert order(table)[2:] == [first, nested, second, end]


def test_what_no_longer_fits_is_listed_and_counts_again_when_it_does():
    table = given(
        "point_capture",
        [PointCaptured("bo", point) for point in (Point.LEFT, Point.CENTER)],
        END_PHASE,
        destroyed("pike"),
        TIME,
    )
    *_, end_phase, kill, time = table.seqs
    [missed] = table.post(inserted(end_phase, PointCaptured("bo", Point.RIGHT)))
    assert ignored(table.then(ending="objectives", ada=(0, 30))) == [(kill, "play_ended"), (time, "play_ended")]
    table.when(void(missed)).then(ending="time", ada=(0, 71), ignored=())


def test_restoring_a_replaced_slip_sets_the_later_one_aside():
    table = given(FIGHT, slip("ada", ada=(1, 1), bo=(0, 0)))
    correction, second = table.post(void(table.seqs[0]), slip("bo", ada=(0, 0), bo=(1, 1)))
    assert ignored(table.when(void(correction)).then(winner="ada")) == [(second, "slip_exists")]


def test_the_tournaments_own_entries_are_corrected_the_same_way():
    day = given(FIGHT).day
    drop, rejoin = day.post(PlayerDropped("bo"), PlayerRejoined("bo"))
    day.post(void(drop))
    assert (day.rows()["bo"].status, list(day.state.tournament_stream.refusals)) == ("active", [rejoin])


def corrected_at_random(scenario, data):
    table = given(scenario)
    for _ in range(data.draw(st.integers(10, 35))):
        action, target = data.draw(strategies.actions(scenario)), data.draw(st.sampled_from(seqs_of(table)))
        with suppress(Refusal):
            table.post(data.draw(st.sampled_from([action, action, action, void(target), inserted(target, action)])))
    return table


def seqs_of(table):
    return list(table.day.state.match_stream(table.id).timeline.entries)


@for_all(strategies.scenarios, st.data())
def test_any_corrected_log_replays_to_the_live_score_and_accounts_for_every_entry(scenario, data):
    table = corrected_at_random(scenario, data)
    replayed = replay(table.day.stored_entries)
    assert (match_view(replayed, table.id), replayed.standings()) == (table.view, table.day.state.standings())

    story = story_of(replayed, table.id)
    steps_of = [line.seq for line in story.lines] + [
        correction.seq for line in story.lines for correction in line.corrections
    ]
    assert sorted(steps_of) == seqs_of(table)
    assert sorted(line.seq for line in story.lines if line.status == "ignored") == [
        entry.seq for entry in table.view.ignored
    ]
    assert story.lines[-1].scores == table.view.scores


@for_all(strategies.scenarios, st.data())
def test_a_void_and_its_restoration_change_nothing(scenario, data):
    table = corrected_at_random(scenario, data)
    timeline, before = table.day.state.match_stream(table.id).timeline, table.view
    target = data.draw(st.sampled_from([seq for seq in timeline.entries if seq not in timeline.voided_by]))
    table.post(void(*table.post(void(target))))
    assert vars(table.view) == vars(before) | {"version": before.version + 2, "corrections": before.corrections + 2}
