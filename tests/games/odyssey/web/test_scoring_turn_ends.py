"""With two phones, each End Phase is played once, and with the units that were on the hill."""

import pytest
from playwright.sync_api import expect

from tests.games.odyssey.web.phones import points, queue_up, take_back, tap, time_is_up, two_phones
from tests.support.browsing import go_offline, sees, settled, wake
from tests.support.client import M


@pytest.fixture
def phones(device, api):
    """Both show Ada's Bastion on the hill, which outweighs Bo's Mule there."""
    adas, bos = two_phones(device, api.deployed("king_of_the_hill"))
    for unit in ("Ada's Bastion", "Bo's Mule"):
        adas.get_by_role("checkbox", name=unit).check()
    settled(adas)
    expect(wake(bos).get_by_role("checkbox", name="Bo's Mule")).to_be_checked()
    return adas, bos


@pytest.mark.parametrize(("reopen", "scored"), [(False, (1, 0)), (True, (0, 1))])
def test_a_late_loss_is_asked_about_if_the_unit_was_counted_on_the_hill(phones, api, reopen, scored):
    adas, bos = phones
    go_offline(bos)
    queue_up(bos, "Destroyed: Ada's Bastion", "Destroyed: Ada's Wren", "End turn")
    tap(adas, "End turn")
    bos.context.set_offline(False)
    sees(bos, "Ada's Bastion, Destroyed. Turn 1 was ended on another phone first, with this unit still on the hill")
    if reopen:
        take_back(bos, "Turn 1: End Phase")
        expect(bos.locator("#recent")).not_to_contain_text("Turn 1: End Phase")
    tap(bos, "Count it from now")
    match = api.get(M)
    assert (points(api), match["turn"], match["scores"]["bo"]["pv_destroyed"]) == (scored, 2, 105)


@pytest.mark.parametrize(("answer", "turns"), [("It is the same turn", 1), ("End another turn", 2)])
def test_end_turn_straight_after_the_other_phones_is_asked_about(phones, api, answer, turns):
    adas, bos = phones
    tap(adas, "End turn")
    sees(wake(bos), "Table 1 · Turn 2")
    queue_up(bos, "End turn")
    sees(bos, "Another phone has ended turn 1, and nothing has been entered since.")
    tap(bos, answer)
    assert (points(api), api.get(M)["turn"]) == ((turns, 0), turns + 1)


def test_taps_behind_a_repeated_end_turn_move_back_a_turn_with_it(phones, api):
    adas, bos = phones
    tap(adas, "End turn")
    sees(wake(bos), "Table 1 · Turn 2")
    queue_up(bos, "End turn", "End turn")
    sees(bos, "Another phone has ended turn 1")
    tap(adas, "End turn")
    tap(bos, "It is the same turn")
    assert (points(api), api.get(M)["turn"]) == ((2, 0), 3)


@pytest.mark.parametrize(("answer", "ending", "scored"), [("Leave it out", None, 2), ("Count it from now", "time", 3)])
def test_time_is_up_from_an_earlier_turn_does_not_end_the_match_unasked(phones, api, answer, ending, scored):
    adas, bos = phones
    go_offline(bos)
    time_is_up(bos)
    tap(adas, "End turn", "End turn")
    bos.context.set_offline(False)
    sees(bos, "This would end the match in turn 3.")
    tap(bos, answer)
    assert (api.get(M)["ending"], points(api)) == (ending, (scored, 0))


def test_a_turn_that_is_ended_while_time_is_up_is_being_confirmed_scores_once(phones, api):
    adas, bos = phones
    queue_up(bos, "Time is up")
    sees(bos, "The hill scores once more.")
    tap(adas, "End turn")
    sees(wake(bos), "Table 1 · Turn 2")
    queue_up(bos, "End the match")
    settled(bos)
    assert (api.get(M)["ending"], points(api)) == ("time", (1, 0))
