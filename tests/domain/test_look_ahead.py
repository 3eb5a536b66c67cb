from functools import cache
from itertools import combinations
from random import Random

import pytest

from service.domain.look_ahead import pair_ahead
from service.domain.pairing import pair_swiss
from service.games.odyssey.rules.tournament.players import PlayerDropped
from tests.domain.test_pairing import by_the_rulings, every_pairing, field, in_clubs, tables
from tests.support.day import Day


def meetings(pairs, byes):
    return frozenset([*(frozenset((a.id, b.id)) for a, b in pairs), *(bye.id for bye in byes if bye)])


def every_draw(players):
    byes = players if len(players) % 2 else [None]
    return [(pairs, bye) for bye in byes for pairs in every_pairing([c for c in players if c is not bye])]


def judge(everyone, rounds_after, sitting_out):
    """Ranks a draw by trying every schedule that could follow it."""
    past = meetings([(a, b) for a, b in combinations(everyone, 2) if b.id in a.met], [c for c in everyone if c.byes])
    rounds = [each for pairs, bye in every_draw(everyone) if not (each := meetings(pairs, [bye])) & past]

    @cache
    def playable(used, left):
        return not left or any(playable(used | each, left - 1) for each in rounds if not each & used)

    def merit(pairs, bye):
        rematches, *rest = by_the_rulings(pairs, bye)
        return rematches, not playable(meetings(pairs, [bye, *sitting_out]), rounds_after), *rest

    return merit


@pytest.mark.parametrize("with_clubs", [False, True])
def test_it_is_as_good_as_trying_every_schedule(with_clubs):
    dice, looked_ahead = Random(1), 0
    for _ in range(250):
        names = "abcdefgh"[: dice.randint(3, 8)]
        met = " ".join(a + b for a, b in combinations(names, 2) if dice.random() < 0.25)
        everyone = field([dice.randint(0, 3) for _ in names], met, "".join(dice.sample(names, dice.randint(0, 2))))
        everyone = in_clubs(dice, everyone) if with_clubs else everyone
        away, rounds_after = dice.choice([0, 0, 0, 1]), dice.randint(0, min(4, len(names) - 2))
        sitting_out, playing = everyone[:away], everyone[away:]
        merit, draw = judge(everyone, rounds_after, sitting_out), pair_ahead(playing, rounds_after, sitting_out)
        assert merit(draw.pairs, draw.bye) == min(merit(*each) for each in every_draw(playing))
        assert tables(pair_ahead(playing[::-1], rounds_after, sitting_out)) == tables(draw)
        looked_ahead += draw.looked_ahead or draw.clubmates_by_choice
    assert looked_ahead >= 10


def test_a_draw_that_would_leave_two_groups_of_three_is_passed_over():
    six = field([2, 2, 1, 1, 0, 0], met="ad af cb cf eb ed")
    assert tables(pair_swiss(six))[0] == "ab cd ef"
    assert tables(pair_ahead(six, 2))[0] != "ab cd ef"
    assert tables(pair_ahead(six, 0))[0] == "ab cd ef"


def play(day, rounds, dice):
    for _ in range(rounds):
        for pairing in day.pair().matches:
            day.beats(dice.choice(pairing.players))


def repeats(day):
    rounds = day.tournament.rounds
    seen = [
        *(frozenset(p.players) for each in rounds for p in each.matches),
        *(p for each in rounds for p in each.byes),
    ]
    return len(seen) - len(set(seen))


@pytest.mark.parametrize(("players", "rounds"), [(5, 4), (5, 5), (6, 4), (6, 5), (7, 7), (8, 7), (9, 9), (10, 9)])
def test_a_small_field_plays_every_round_with_no_rematch_and_no_second_bye(players, rounds):
    for seed in range(12 if players < 7 else 2):
        day = Day(players, swiss_rounds=rounds, seed=seed)
        play(day, rounds, Random(seed))
        assert repeats(day) == 0


def test_it_looks_ahead_for_those_who_are_left_after_drops():
    for seed in range(8):
        day, dice = Day(12, swiss_rounds=5, seed=seed), Random(seed)
        day.play(*(f"p{n} p{n + 1}" for n in range(1, 13, 2)))
        day.post([PlayerDropped(f"p{n}") for n in range(7, 13)])
        play(day, 4, dice)
        assert repeats(day) == 0


def test_the_round_says_where_it_looked_ahead():
    day = Day(6, swiss_rounds=5)
    day.play("p1 p2", "p4 p3", "p5 p6")
    day.play("p2 p3", "p4 p5", "p1 p6")  # level pairs would now leave p1, p3 and p5 only each other to play
    assert any(pairing.why.endswith("to spare a later round a rematch or second bye") for pairing in day.pair().matches)
