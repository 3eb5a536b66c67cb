from types import SimpleNamespace

from hypothesis import given as for_all
from hypothesis import strategies as st

from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from tests.support import strategies
from tests.support.armies import END_PHASE, TIME, destroyed
from tests.support.day import given

BY_A_SCORER = SimpleNamespace(actor=Actor("tablet", "Tablet", Role.SCORER))


def start(scenario):
    table = given(scenario)
    return table.day.state.match(table.id)


def attempt(match, action):
    try:
        action.apply(match, BY_A_SCORER)
    except Refusal:
        return False
    return True


@for_all(strategies.scenarios, st.data())
def test_scores_keep_their_bounds_and_a_refusal_changes_nothing(scenario, data):
    match = start(scenario)
    for action in data.draw(st.lists(strategies.actions(scenario), min_size=10, max_size=40)):
        before = match.fork()
        if not attempt(match, action):
            assert match == before
        for player, score in match.scores().items():
            assert 0 <= score.objective_points <= 4
            assert 0 <= score.mov <= 250
            assert score.mov * 2 % 1 == 0
            assert match.forfeit_award or score.mov >= before.scores()[player].mov


@for_all(strategies.scenarios, st.lists(strategies.units, unique=True), st.randoms(use_true_random=False))
def test_the_order_of_kills_within_a_turn_never_picks_the_winner(scenario, victims, dice):
    one, other = start(scenario), start(scenario)
    for match, order in ((one, victims), (other, dice.sample(victims, len(victims)))):
        for action in (*destroyed(" ".join(order)), END_PHASE, TIME):
            attempt(match, action)
    assert one.decision is not None
    assert (one.decision, one.scores()) == (other.decision, other.scores())
