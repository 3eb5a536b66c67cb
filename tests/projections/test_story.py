from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from service.projections.story import ReplayView, story_of
from tests.support.armies import BO, END_PHASE, TIME, crippled, destroyed, inserted, ruling, slip, void
from tests.support.day import Table, given


def steps_of(table):
    return ReplayView.of(story_of(table.day.state, table.id))


def test_a_step_gives_the_words_the_arithmetic_and_the_rule():
    step = steps_of(given("stand_up_fight", destroyed("ironwood"), END_PHASE, END_PHASE, crippled("pike"))).steps[-1]
    assert step.text == (
        "Turn 3: Ada cripples Bo's Pike (41 PV, half counts): 64 → 84.5 destroyed, past 65: 1 objective point. "
        "MOV 94 → 114.5."
    )
    assert "65, 130 and 195" in step.rule
    assert (step.turn, step.scores["ada"].objective_points) == (3, 1)


def test_lost_overkill_is_shown():
    text = steps_of(given("bunkers", BunkerHit("ada", 1, 18), BunkerHit("ada", 1, 9))).steps[-1].text
    assert "(it falls, 7 overkill lost): 18 → 20 damage in all" in text


def test_the_last_step_says_why_the_winner_won():
    assert (
        steps_of(given("bunkers", BunkerHit("ada", 1, 5), BunkerHit("bo", 2, 5), TIME))
        .steps[-1]
        .text.endswith(
            "Bo wins on PV remaining, 220 to 200, being level on objective points (0), "
            "bunkers destroyed (0) and bunker "
            "damage (5). Final score: Ada 0 OP and 30 MOV, Bo 0 OP and 50 MOV."
        )
    )


def test_the_destruction_bonus_and_a_forfeits_award_are_explained():
    assert "destruction bonus: 0 → 1" in steps_of(given("domination", destroyed(BO), END_PHASE)).steps[-1].text
    forfeit = steps_of(Table("domination").when(MatchForfeited("bo", ForfeitCause.NO_SHOW))).steps[-1]
    assert "Ada wins by forfeit, which is a modified win" in forfeit.text


def test_a_dispute_names_its_figures_and_the_steps_end_at_the_logs_own_score():
    table = given("stand_up_fight", destroyed("thistle"), TIME, slip("ada", ada=(2, 96), bo=(0, 50)))
    assert "it gives Ada 2 OP where the log has 1" in steps_of(table).verdict
    story = steps_of(table.when(ruling("bo", ada=(0, 0), bo=(4, 9))))
    assert "The ruling stands: Bo wins" in story.steps[-1].text
    assert story.steps[-1].scores["ada"].objective_points == 1


def test_a_replaced_entry_is_set_aside_as_it_read_with_who_voided_it_and_why():
    table = given("stand_up_fight", destroyed("thistle"))
    [wrong] = table.seqs
    [aside] = steps_of(table.when(void(wrong), inserted(wrong, *crippled("thistle")))).set_aside
    assert (aside.seq, aside.status, "0 → 66 destroyed" in aside.text) == (wrong, "voided", True)
    assert [(c.actor.name, c.reason, c.restores) for c in aside.corrections] == [("Admin", "Entered in error", False)]


def test_an_entry_that_no_longer_fits_is_set_aside_with_the_cause():
    table = given("stand_up_fight", crippled("pike"))
    as_entered = steps_of(table).steps[-1].text
    [aside] = steps_of(table.when(inserted(table.seqs[0], *destroyed("pike")))).set_aside
    assert (aside.status, aside.text) == ("ignored", as_entered)
    assert "was destroyed in turn 1" in aside.rule
