"""How a campaign ends, and who plays whom on the way."""

from itertools import combinations

import pytest

from service.domain.finalizing import TournamentFinalized, TournamentReopened
from service.events.corrections import EventVoided
from service.games.microcosmic.rules.club.membership import CampaignLeft
from service.games.microcosmic.rules.club.opponents import Opponents
from tests.games.microcosmic.rules.games import Campaign
from tests.support.day import refused


def suggested(campaign):
    return Opponents(campaign.log.tournament, campaign.log.state.results()).suggested()


def test_finalizing_before_the_goal_makes_the_leaders_champions_until_it_is_reopened():
    campaign = Campaign()
    campaign.beats("ada", "bo")
    campaign.beats("cy", "bo")
    campaign.post(TournamentFinalized())
    assert campaign.standings.champions == ("ada", "cy")
    assert [row.rank for row in campaign.standings.rows] == [1, 1, 3]
    campaign.post(TournamentReopened())
    assert campaign.standings.champions == ()


def test_a_campaign_with_no_game_has_no_champion():
    campaign = Campaign()
    campaign.post(TournamentFinalized())
    assert campaign.standings.champions == ()


def test_with_a_count_for_each_player_nobody_wins_before_all_have_played():
    campaign = Campaign(games_each=2)
    campaign.beats("ada", "bo")
    campaign.beats("ada", "bo")
    assert campaign.standings.champions == ()
    with refused("games_played"):
        campaign.arrange("ada bo")
    campaign.beats("bo", "cy")
    campaign.beats("cy", "ada")
    assert campaign.standings.champions == ("ada",)
    assert [(row.player, row.games, row.cvp) for row in campaign.standings.rows] == [
        ("ada", 3, 2),
        ("cy", 2, 1),
        ("bo", 3, 0),  # his win was an extra game
    ]


def test_nobody_waits_for_a_player_who_has_left_and_they_can_come_back():
    campaign = Campaign(games_each=1)
    campaign.beats("ada", "bo")
    [left] = campaign.post(CampaignLeft("cy"))
    assert campaign.standings.champions == ("ada",)
    assert [row.has_left for row in campaign.standings.rows] == [False, False, True]
    with refused("player_left"):
        campaign.arrange("cy ada")
    campaign.post(EventVoided(left))
    assert [pair[0] for pair in suggested(campaign)] == ["cy"]


def test_a_player_finishes_their_game_before_leaving():
    campaign = Campaign()
    campaign.arrange()
    with refused("game_open"):
        campaign.post(CampaignLeft("bo"))


def test_those_who_are_playing_are_not_suggested():
    campaign = Campaign("ada bo cy di")
    campaign.arrange("ada cy")
    assert suggested(campaign) == [("bo", "di")]


@pytest.mark.parametrize("players", ["ada bo cy", "ada bo cy di", "ada bo cy di eve", "ada bo cy di eve fin gus"])
def test_following_the_suggestions_evens_out_the_games_and_varies_them(players):
    campaign, names, met = Campaign(players, cvp_to_win=99), players.split(), set()
    for _ in names:
        for pair in suggested(campaign):
            campaign.beats(*pair)
            met.add(frozenset(pair))
        games = [row.games for row in campaign.standings.rows]
        assert max(games) - min(games) <= 1
    assert len(met) >= 0.85 * len(list(combinations(names, 2)))
