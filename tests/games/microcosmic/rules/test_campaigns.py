import pytest

from service.domain.finalizing import TournamentFinalized
from service.domain.players import PlayerRegistered
from service.domain.series.events import MatchCancelled, WinnerRuled
from service.events.entry import Submission
from service.games.microcosmic.rules.armies import Army
from service.games.microcosmic.rules.club.creating import CampaignLengthChanged
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationAmended, FormationRecruited
from service.games.microcosmic.rules.game.endings import GameConceded
from service.games.microcosmic.rules.game.fielding import ArmyFielded, RosterFielded
from service.games.microcosmic.rules.game.losses import StandsCounted
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.purses import Ploy
from service.games.microcosmic.rules.game.slips import GameReported
from tests.games.microcosmic.rules.games import ARMY, Campaign, arranged, destroyed, end, recruit, routed
from tests.support.armies import void
from tests.support.day import refused

WHOLE = {"tanks": 4, "guns": 4}
ROUND = [CommandPointsRolled(1), end()]


def field(player, formations="tanks guns", reserves=""):
    return RosterFielded(player, tuple(formations.split()), tuple(reserves.split()))


@pytest.fixture
def campaign():
    return Campaign()


class TestRewards:
    def test_the_winner_gains_a_cvp_and_a_point_and_the_loser_two_points(self, campaign):
        campaign.beats("ada", "bo")
        assert [campaign.purse(player) for player in ("ada", "bo", "cy")] == [(1, 4, 0), (0, 5, 0), (0, 3, 0)]

    def test_a_draw_earns_two_points_each(self, campaign):
        campaign.play(None, ada={"guns": 4}, bo=WHOLE)
        assert campaign.purse("ada") == campaign.purse("bo") == (0, 5, 0)

    @pytest.mark.parametrize(
        ("theirs", "cvp"), [(WHOLE, 2), ({"tanks": 4, "foot": 4}, 1)], ids=["five fewer", "three fewer"]
    )
    def test_the_underdog_is_judged_by_what_was_fielded(self, campaign, theirs, cvp):
        campaign.post(recruit("bo", "foot", 3))
        campaign.play("ada", ada={"tanks": 4}, bo=theirs)
        assert campaign.purse("ada")[0] == cvp

    def test_four_points_fewer_earns_nothing_more(self, campaign):
        campaign.post(recruit("bo", "foot", 2))
        campaign.play("ada", ada={"guns": 4}, bo={"tanks": 4, "foot": 4})
        assert campaign.purse("ada")[0] == 1


class TestExperience:
    @pytest.mark.parametrize(("stands", "xp"), [(4, 1), (3, 1), (2, 0), (1, 0)])
    def test_it_takes_more_than_half_the_stands(self, campaign, stands, xp):
        campaign.play("bo", ada={"tanks": stands}, bo=WHOLE)
        assert campaign.xp("ada") == {"tanks": xp, "guns": 0}

    def test_the_destroyed_lose_one_but_never_go_below_nothing(self, campaign):
        campaign.play("ada", ada={"tanks": 4}, bo=WHOLE)
        campaign.play("ada", ada={"tanks": 4}, bo=WHOLE)
        campaign.play("bo", ada={"tanks": 0, "guns": 0}, bo=WHOLE)
        assert campaign.xp("ada") == {"tanks": 1, "guns": 0}

    def test_the_destroyed_miss_their_owners_next_game_and_no_other(self, campaign):
        campaign.play("bo", ada={"tanks": 0, "guns": 1}, bo=WHOLE)
        campaign.beats("bo", "cy")
        assert campaign.missing("ada") == ["tanks"]
        game = campaign.arrange("ada cy")
        game.when(field("ada")).then_refused("misses_this_game")
        game.post(GameReported("ada", {"ada": {"guns": 1}, "cy": WHOLE}))
        assert campaign.missing("ada") == []

    def test_a_cancelled_game_is_not_the_one_that_is_missed(self, campaign):
        campaign.play("bo", ada={"tanks": 0}, bo=WHOLE)
        campaign.post(MatchCancelled(campaign.play("bo", ada={"guns": 4}, bo=WHOLE).id))
        assert (campaign.missing("ada"), campaign.xp("ada")["guns"]) == (["tanks"], 0)

    def test_a_player_who_has_lost_everything_may_field_nothing(self, campaign):
        campaign.play("bo", ada={"tanks": 0, "guns": 0}, bo=WHOLE)
        campaign.play("bo", ada={}, bo=WHOLE)
        with refused("nothing_fielded"):
            campaign.play("bo", ada={}, bo=WHOLE)

    def test_a_logged_game_earns_the_same_way(self, campaign):
        game = campaign.arrange()
        game.post(
            field("ada"),
            field("bo"),
            destroyed("bo", "tanks"),
            routed("bo", "guns"),
            StandsCounted("ada", "guns", 2),
            ROUND * 3,
        )
        assert (campaign.xp("ada"), campaign.xp("bo")) == ({"tanks": 1, "guns": 0}, {"tanks": 0, "guns": 1})
        assert (campaign.missing("bo"), campaign.purse("ada")) == (["tanks"], (1, 4, 0))

    def test_a_reserve_that_never_arrives_earns_nothing(self, campaign):
        game = campaign.arrange(mission="escalating_engagement")
        game.post(field("ada", reserves="tanks"), field("bo", reserves="tanks"), ROUND * 2, GameConceded("bo"))
        assert campaign.xp("ada") == {"tanks": 0, "guns": 1}

    def test_a_report_can_say_so_too(self, campaign):
        report = GameReported("ada", {"ada": WHOLE, "bo": WHOLE}, {"ada": ("tanks",)})
        campaign.arrange("ada bo", "escalating_engagement").post(report)
        assert campaign.xp("ada") == {"tanks": 0, "guns": 1}
        campaign.arrange().when(report).then_refused("no_reserves")

    def test_a_player_with_no_roster_plays_no_game(self, campaign):
        campaign.post(PlayerRegistered("di", "Di"))
        with refused("not_on_the_roster", "no formation"):
            campaign.play("di", di={}, bo=WHOLE)


class TestPlay:
    def test_the_smaller_force_has_the_difference_as_command_points_and_its_armys_ploy(self, campaign):
        campaign.post(ArmyChosen("ada", Army.MECHA))
        game = campaign.arrange().when(
            field("ada", "guns"), field("bo"), CommandPointsRolled(2), PloyPlayed("ada", Ploy.REPAIR_DRONES, 1)
        )
        assert game.then().view.command_points.balances == {"ada": 7 + 2 - 3, "bo": 2}

    def test_conceding_is_allowed_from_round_three(self, campaign):
        game = campaign.arrange().when(field("ada"), field("bo"), ROUND)
        with refused("too_early_to_concede"):
            game.post(GameConceded("bo"))
        game.when(ROUND, GameConceded("bo")).then(winner="ada")

    @pytest.mark.parametrize(
        ("terms", "code"),
        [
            ({"sides": "ada bo cy"}, "two_players"),
            ({"sides": "ada+bo cy"}, "two_players"),
            ({"points": 20}, "no_limit"),
        ],
    )
    def test_a_campaign_game_has_two_players_and_no_limit(self, campaign, terms, code):
        with refused(code):
            campaign.post(arranged(**terms))

    def test_a_player_finishes_one_game_before_the_next(self, campaign):
        campaign.arrange("ada bo")
        with refused("game_open", "Bo's game 1"):
            campaign.arrange("cy bo")
        with refused("results_open", "game 1"):
            campaign.post(TournamentFinalized())

    @pytest.mark.parametrize(
        ("event", "code"),
        [
            (field("ada", "ships"), "not_on_the_roster"),
            (field("ada", "tanks tanks"), "formation_repeated"),
            (field("cy"), "not_at_table"),
            (ArmyFielded("ada", ARMY), "campaign_game"),
            (GameReported("ada"), "stands_needed"),
            (GameReported("ada", {"ada": WHOLE, "bo": {"tanks": 5}}), "over_strength"),
        ],
    )
    def test_what_cannot_be_fielded_or_reported(self, campaign, event, code):
        campaign.arrange().when(event).then_refused(code)


class TestRecruiting:
    def test_points_may_be_saved_and_a_recruit_has_no_experience(self, campaign):
        with refused("not_enough_army_points", "Ada has 3"):
            campaign.post(recruit("ada", "foot", 5))
        campaign.play("bo", ada=WHOLE, bo=WHOLE)
        campaign.post(recruit("ada", "foot", 5))
        assert (campaign.purse("ada"), campaign.xp("ada")) == ((0, 0, 0), {"tanks": 1, "guns": 1, "foot": 0})

    def test_each_formation_has_its_own_name(self, campaign):
        with refused("formation_repeated"):
            campaign.post(FormationRecruited("ada", "more", "TANKS", 1, 1))

    def test_a_recruit_can_join_a_game_that_has_not_begun_but_not_one_that_has(self, campaign):
        game = campaign.arrange()
        campaign.post(recruit("ada", "foot", 1))
        game.post(field("ada", "foot"))
        with refused("game_in_progress"):
            campaign.post(recruit("bo", "foot", 1))

    def test_a_recruit_was_in_no_earlier_game(self, campaign):
        game = campaign.beats("ada", "bo")
        campaign.post(recruit("ada", "foot", 1))
        game.when(void(game.report), GameReported("ada", {"ada": {"foot": 4}, "bo": WHOLE})).then_refused(
            "not_on_the_roster"
        )


class TestWinning:
    def test_the_first_to_ten_wins_and_play_stops(self, campaign):
        for _ in range(9):
            campaign.beats("bo", "ada")
        assert campaign.standings.champions == ()
        campaign.beats("bo", "cy")
        assert campaign.standings.champions == ("bo",)
        assert [(row.rank, row.player) for row in campaign.standings.rows] == [(1, "bo"), (2, "ada"), (2, "cy")]
        with refused("campaign_over"):
            campaign.arrange()
        campaign.post(CampaignLengthChanged(cvp_to_win=12))
        campaign.arrange()

    def test_an_earlier_game_that_is_still_open_comes_first(self):
        campaign = Campaign("ada bo cy di", cvp_to_win=1)
        earlier = campaign.arrange("ada bo")
        campaign.play("cy", cy={"guns": 4}, di=WHOLE)
        assert campaign.standings.champions == ()
        earlier.post(WinnerRuled("ada"))
        assert [(row.rank, row.player, row.cvp) for row in campaign.standings.rows[:2]] == [(1, "ada", 1), (2, "cy", 2)]

    def test_after_a_set_number_of_games_the_most_cvp_wins_and_may_be_shared(self):
        campaign = Campaign(games=2)
        campaign.beats("ada", "bo")
        assert campaign.standings.champions == ()
        campaign.beats("cy", "bo")
        assert campaign.standings.champions == ("ada", "cy")


class TestCorrections:
    def test_a_correction_to_the_first_game_flows_through_every_later_roster(self, campaign):
        first = campaign.play("bo", ada=WHOLE, bo=WHOLE)
        campaign.post(recruit("ada", "foot", 5))
        campaign.play("ada", ada=WHOLE, cy=WHOLE)
        campaign.post(recruit("ada", "scouts", 1))
        assert (campaign.purse("ada"), campaign.xp("ada")["tanks"]) == ((1, 0, 0), 2)

        first.post(void(first.report), GameReported("ada", {"ada": {"tanks": 0, "guns": 2}, "bo": WHOLE}))
        assert (campaign.purse("ada"), campaign.purse("bo")) == ((2, 0, 1), (0, 5, 0))
        assert campaign.xp("ada") == {"tanks": 1, "guns": 1, "foot": 0, "scouts": 0}
        assert [note.code for note in campaign.roster("ada").notes] == ["should_have_missed"]
        state = campaign.log.state
        debt, outing = state.ruleset.warnings(state.tournament, state.results())
        assert debt.startswith("Ada is 1 army point in debt")
        assert outing.startswith("Ada's Tanks fought in game 2")

    def test_a_debt_blocks_recruiting_until_rewards_pay_it_off(self, campaign):
        first = campaign.beats("bo", "ada")
        campaign.post(recruit("ada", "foot", 5))
        first.post(WinnerRuled("ada"))
        with refused("in_debt", "1 army point in debt"):
            campaign.post(recruit("ada", "scouts", 1))
        campaign.beats("bo", "ada")
        campaign.post(recruit("ada", "scouts", 1))
        assert campaign.purse("ada") == (1, 0, 0)

    def test_voiding_a_recruit_refunds_it_and_notes_the_game_it_was_in(self, campaign):
        [foot] = campaign.post(recruit("ada", "foot", 3))
        campaign.play("ada", ada={"foot": 4}, bo={"guns": 4})
        campaign.post(void(foot))
        assert campaign.purse("ada") == (1, 4, 0)
        assert [note.code for note in campaign.roster("ada").notes] == ["not_on_the_roster"]

    def test_a_judge_may_report_again_a_game_that_an_unfit_formation_fought(self, campaign):
        first, second = campaign.beats("ada", "bo"), campaign.play("ada", ada=WHOLE, bo=WHOLE)
        first.post(void(first.report), GameReported("ada", {"ada": {"tanks": 0}, "bo": WHOLE}))
        again = GameReported("ada", {"ada": WHOLE, "bo": {"tanks": 1, "guns": 4}})
        with refused("misses_this_game"):
            second.post(void(second.report), again)
        second.post(void(second.report), Submission(again, reason="Bo's tanks were miscounted"))
        assert [note.code for note in campaign.roster("ada").notes] == ["should_have_missed"]

    def test_an_amended_formation_keeps_its_experience(self, campaign):
        campaign.play("bo", ada=WHOLE, bo=WHOLE)
        campaign.post(FormationAmended("ada", "tanks", name="Tankettes", cost=6))
        assert (campaign.purse("ada"), campaign.xp("ada")["tanks"], campaign.roster("ada").notes) == ((0, 6, 0), 1, ())
        with refused("formation_repeated"):
            campaign.post(FormationAmended("ada", "tanks", name="guns"))

    def test_a_game_that_was_set_up_wrongly_is_replaced_in_its_place(self, campaign):
        campaign.beats("ada", "bo")
        campaign.play("bo", ada={"tanks": 0}, bo=WHOLE)
        right = arranged("core", "ada cy", "g1-again", in_place_of="g1")
        with refused("not_cancelled"):
            campaign.post(right)
        campaign.post(MatchCancelled("g1"), right)
        campaign.post(GameReported("cy", {"ada": WHOLE, "cy": WHOLE}), match="g1-again")
        assert [line.match for line in campaign.roster("ada").history if line.match] == ["g1-again", "g2"]
        assert (campaign.missing("ada"), campaign.xp("ada")) == (["tanks"], {"tanks": 0, "guns": 1})
