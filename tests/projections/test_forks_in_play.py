"""Trying whatever could happen next leaves the live match as it was. The logs of a release lack any later event."""

from random import Random

import pytest

from service.commands.access import ADMIN
from service.commands.actions import judged
from service.games.microcosmic.rules.game.fielding import RosterFielded
from tests.games.battalion.rules import battles
from tests.games.microcosmic.rules import games
from tests.support import day

OBJECTIVES = [{"id": "relay", "name": "Relay", "kind": "held", "points": 1}]
RELAY = {"scenarios": ["relay"], "scenario": {"relay": {"title": "Relay", "objectives": OBJECTIVES}}}
ENDINGS = ("conceded", "forfeited", "time_called", "time_expired")


def a_defined_scenario():
    return day.given("relay", rules=RELAY)


def a_game_of_veterans():
    campaign = games.Campaign()
    campaign.play("ada", ada={"tanks": 4}, bo={"tanks": 4})
    game = campaign.arrange()
    game.post(RosterFielded("ada", ("tanks", "guns")), RosterFielded("bo", ("tanks", "guns")))
    return game


def a_battle():
    return battles.given(battles.opening())


@pytest.mark.parametrize(
    ("start", "kinds"),
    [
        (a_defined_scenario, {"objective_scored", "objective_lost", "result_reported"}),
        (a_game_of_veterans, {"terrain_assigned", "reroll_used", "game_reported"}),
        (a_battle, {"team_destroyed", "battle_conceded", "battle_reported"}),
    ],
)
def test_no_candidate_reaches_the_match_that_it_was_tried_on(start, kinds):
    table, chance, tried = start(), Random(1), set()
    for _ in range(20):
        live = table.day.state.match(table.id)
        before = repr(vars(live))
        fitting = [
            each.event for each, refusal in judged(table.day.state, ADMIN, table.id, table.day.now) if not refusal
        ]
        assert repr(vars(live)) == before
        tried |= {event.kind for event in fitting}
        if actions := [event for event in fitting if event.is_action and not event.kind.endswith(ENDINGS)]:
            table.post(chance.choice(actions))
    assert kinds <= tried
