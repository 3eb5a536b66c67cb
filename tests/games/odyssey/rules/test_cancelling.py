import pytest

from service.domain.players import PlayerRemoved
from service.games.odyssey.rules.settings import SettingsChoice
from service.games.odyssey.rules.tournament.cancelling import RoundCancelled, RoundRestored
from service.games.odyssey.rules.tournament.creating import SettingsChanged
from service.games.odyssey.rules.tournament.entrants import Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued
from service.games.odyssey.rules.tournament.timekeeping import ClockStarted
from tests.support.armies import void
from tests.support.day import Day, refused, replay
from tests.support.steps import last_step


@pytest.fixture
def day():
    day = Day("ada bo cy di eve", swiss_rounds=1, cut_size=4)
    day.play("ada bo", "cy di", byes="eve")
    return day


def test_a_round_comes_back_with_its_results_and_its_clock(day):
    day.post(ClockStarted())
    before = day.totals(), list(day.tournament.rounds), dict(day.tournament.clocks)
    day.post(RoundCancelled(1))
    assert day.totals() != before[0]
    day.post(RoundRestored(1))
    assert (day.totals(), day.tournament.rounds, day.tournament.clocks) == before
    assert replay(day.stored_entries).standings() == day.state.standings()


def test_the_first_pairing_comes_back_once_the_second_is_cancelled(day):
    totals, [first] = day.totals(), day.post(RoundCancelled(1))
    day.play("bo cy", "di eve", byes="ada")
    with refused("not_restorable"):
        day.post(RoundRestored(1))
    day.post(RoundCancelled(1), RoundRestored(1, cancelled_in=first))
    assert day.totals() == totals


def test_a_round_does_not_come_back_onto_another_pairing_of_the_round_before(day):
    day.pair()
    day.post(RoundCancelled(2), RoundCancelled(1))
    day.play("bo cy", "di eve", byes="ada")
    with refused("not_restorable"):
        day.post(RoundRestored(2))


@pytest.mark.parametrize(
    ("meanwhile", "code"),
    [
        (PlayerRemoved("eve"), "not_restorable"),
        (PenaltyIssued("ada", Offence.INVALID_LIST), "penalised_since"),
        (SettingsChanged(SettingsChoice(cut_size=2)), "length_changed"),
        (SettingsChanged(SettingsChoice(swiss_rounds=2)), "length_changed"),
    ],
)
def test_what_has_changed_since_must_be_taken_back_first(day, meanwhile, code):
    day.pair()
    day.post(RoundCancelled(2))
    assert last_step(day) == "The semi-finals are cancelled."
    [change] = day.post(meanwhile)
    with refused(code):
        day.post(RoundRestored(2))
    day.post(void(change), RoundRestored(2))
    assert day.tournament.fixtures["r2-t1"].title == "Semi-finals, table 1"


def test_a_round_does_not_come_back_without_one_of_its_players(day):
    day.post(RoundCancelled(1), PlayerRemoved("bo"))
    with refused("unknown_player", "Bo was removed"):
        day.post(RoundRestored(1))
