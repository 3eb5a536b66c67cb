"""A tournament's name, date and awards."""

from datetime import timedelta

from service.domain.players import PlayerRemoved
from service.domain.titles import MAX_AWARDS, AwardGiven, TournamentRenamed
from service.events.corrections import EventVoided
from service.events.entry import Submission
from service.games.odyssey.rules.tournament.timekeeping import ClockStarted
from tests.support.day import Day, refused


def because(event):
    return Submission(event, reason="A mistake")


def awards(day):
    return [(award.title, award.player) for award in day.state.standings().awards]


def test_a_new_name_stands_until_it_is_voided():
    day = Day(2)
    [seq] = day.post(TournamentRenamed("Spring Open"))
    assert day.tournament.name == "Spring Open"
    day.post(because(EventVoided(seq)))
    assert day.tournament.name == "Test Open"


def test_the_date_is_that_of_play_and_not_of_creation():
    day = Day(2, venue="The Hall")
    assert str(day.tournament.occasion) == "The Hall"
    day.now += timedelta(days=6)
    day.pair()
    assert str(day.tournament.occasion) == "20 March 2026 · The Hall"
    day.now += timedelta(days=1)
    day.post(ClockStarted())
    assert str(day.tournament.occasion) == "21 March 2026 · The Hall"


def test_an_award_can_be_shared_and_taken_back_but_not_given_twice():
    day = Day("ada bo")
    first, _ = day.post(AwardGiven("Best painted", "ada"), AwardGiven("Best painted", "bo"))
    with refused("already_awarded"):
        day.post(AwardGiven("best  Painted", "ada"))
    with refused("unknown_player"):
        day.post(AwardGiven("Best painted", "cy"))
    day.post(because(EventVoided(first)))
    assert awards(day) == [("Best painted", "bo")]


def test_an_award_goes_and_comes_back_with_a_player_who_is_removed():
    day = Day("ada bo")
    _, removal = day.post(AwardGiven("Best painted", "ada"), because(PlayerRemoved("ada")))
    assert awards(day) == []
    day.post(because(EventVoided(removal)))
    assert awards(day) == [("Best painted", "ada")]


def test_awards_are_limited():
    day = Day("ada")
    day.post([AwardGiven(f"Award {number}", "ada") for number in range(MAX_AWARDS)])
    with refused("too_many_awards"):
        day.post(AwardGiven("One more", "ada"))
