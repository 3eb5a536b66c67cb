"""What is kept of a game besides its score. The armies are invented."""

from dataclasses import replace
from decimal import Decimal

import pytest

from service.domain.series.events import ResultChallenged, WinnerRuled
from service.domain.views import Status
from service.events.corrections import EventVoided
from service.games.microcosmic.rules.armies import Formation
from service.games.microcosmic.rules.club.membership import OptionalRulesAgreed
from service.games.microcosmic.rules.game.endings import GameConceded, RoundEnded
from service.games.microcosmic.rules.game.fielding import ArmyFielded, RosterFielded
from service.games.microcosmic.rules.game.losses import StandsCounted
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.preparing import FormationsCombined, TerrainAssigned, who_decides_the_terrain
from service.games.microcosmic.rules.game.purses import Ploy
from service.games.microcosmic.rules.game.rerolls import RerollUsed
from service.games.microcosmic.rules.game.revised import Revised
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.optional_rules import OptionalRule
from tests.games.microcosmic.rules.games import Campaign, arranged, destroyed, end, given, routed, unfielded
from tests.support.day import refused

ROUND = [CommandPointsRolled(1), RoundEnded()]


def fielded(campaign, ada="tanks guns", bo="tanks guns"):
    game = campaign.arrange()
    game.post(RosterFielded("ada", tuple(ada.split())), RosterFielded("bo", tuple(bo.split())))
    return game


def notes(game):
    return [note.code for note in game.view.notes]


@pytest.fixture
def as_released(monkeypatch):
    """Entries are stored as 0.1.0 stored them."""
    monkeypatch.setattr(Revised, "admit", lambda event, *_: event)


class TestCountingStands:
    def test_survivors_nobody_counted_are_named_and_can_be_counted_after_the_game(self):
        campaign = Campaign()
        game = fielded(campaign)
        game.post(StandsCounted("ada", "guns", 3), destroyed("bo", "guns"), ROUND * 3)
        [note] = game.view.notes
        assert note.code == "stands_assumed"
        assert "Ada's Tanks and Bo's Tanks" in note.detail
        assert campaign.xp("ada") == {"tanks": 1, "guns": 1}
        state = campaign.log.state
        assert "survivors of game 1" in state.ruleset.warnings(state.tournament, state.results())[0]

        game.when(StandsCounted("ada", "tanks", 2), StandsCounted("bo", "tanks", 4)).then(winner="ada", notes=())
        assert campaign.xp("ada") == {"tanks": 0, "guns": 1}

    def test_nothing_is_assumed_while_play_goes_on_or_outside_a_campaign(self):
        assert notes(fielded(Campaign())) == notes(given("to_the_death", end(3))) == []

    def test_a_ruling_assumes_them_too(self):
        assert notes(fielded(Campaign()).when(WinnerRuled("bo"))) == ["stands_assumed"]

    def test_an_earlier_releases_count_still_ends_with_the_game(self, as_released):
        given("to_the_death", end(3)).when(StandsCounted("ada", "tanks", 2)).then_refused("play_ended")


class TestReports:
    def test_one_that_contradicts_a_finished_log_is_disputed_until_a_judge_rules(self):
        game = given("to_the_death", destroyed("bo", "tanks"), end(3))
        game.when(GameReported("bo")).then(status=Status.DISPUTED, winner="bo")
        with refused("results_open", "game 1"):
            game.day.state.ruleset.require_settled(game.day.tournament, game.day.state.results())
        game.when(WinnerRuled("ada")).then(status=Status.FINISHED, winner="ada")

    def test_so_is_one_that_the_log_contradicts_later(self):
        game = given("to_the_death", destroyed("bo", "tanks"), GameReported(None)).then(status=Status.FINISHED)
        game.when(end(3)).then(status=Status.DISPUTED)

    def test_one_that_agrees_is_not(self):
        given("to_the_death", destroyed("bo", "tanks"), end(3), GameReported("ada")).then(status=Status.FINISHED)

    def test_an_earlier_releases_report_stands_with_no_dispute(self, monkeypatch):
        monkeypatch.setattr(GameReported, "admit", lambda event, *_: event)
        game = given("to_the_death", destroyed("bo", "tanks"), end(3), GameReported("bo"))
        game.then(status=Status.FINISHED, winner="bo")

    def test_it_takes_victory_points(self):
        scores = {"ada": Decimal(3), "bo": Decimal("8.5")}
        game = unfielded().when(GameReported("bo", scores=scores)).then(reported_scores=scores, notes=())
        assert "8.5 to 3" in game.day.state.ruleset.verdict(game.day.tournament, game.day.state.match("g1"))

    def test_points_that_do_not_give_its_result_are_noted(self):
        assert notes(unfielded().when(GameReported("ada", scores={"ada": Decimal(3), "bo": Decimal(8)}))) == [
            "scores_disagree"
        ]

    def test_markers_cannot_be_more_than_there_are(self):
        report = GameReported("ada", scores={"ada": Decimal(5), "bo": Decimal(1)})
        unfielded("snatch_and_grab").when(report).then_refused("too_many_markers")

    def test_a_challenge_ends_when_a_correction_changes_the_winner(self):
        game = given("to_the_death", destroyed("bo", "tanks"), end(3), ResultChallenged("bo"))
        game.then(status=Status.DISPUTED).when(EventVoided(game.seqs[0])).then(status=Status.FINISHED, winner=None)

    def test_points_are_for_every_side_or_none(self):
        unfielded().when(GameReported("ada", scores={"ada": Decimal(3)})).then_refused("scores_needed")

    def test_a_challenge_disputes_it_and_holds_back_the_champion(self):
        campaign = Campaign(cvp_to_win=1)
        game = campaign.beats("ada", "bo")
        [challenge] = game.post(ResultChallenged("bo"))
        game.then(status=Status.DISPUTED, winner="ada")
        assert campaign.standings.champions == ()
        game.when(EventVoided(challenge)).then(status=Status.FINISHED)
        assert campaign.standings.champions == ("ada",)

    @pytest.mark.parametrize(
        ("before", "code"),
        [
            ([], "no_result"),
            ([WinnerRuled("ada")], "contest_answered"),
            ([GameReported("ada"), ResultChallenged("bo")], "contest_open"),
        ],
    )
    def test_a_challenge_needs_a_result_that_no_judge_has_given(self, before, code):
        unfielded().when(before, ResultChallenged("bo")).then_refused(code)


class TestConceding:
    def test_as_a_round_starts_there_is_no_note(self):
        assert "late_concession" not in notes(
            fielded(Campaign()).when(ROUND * 2, GameConceded("bo")).then(winner="ada")
        )

    @pytest.mark.parametrize("happened", [CommandPointsRolled(2), routed("bo", "guns")])
    def test_later_it_is_accepted_with_one(self, happened):
        game = fielded(Campaign()).when(ROUND * 2, happened, GameConceded("bo")).then(winner="ada")
        assert "late_concession" in notes(game)

    def test_a_player_who_is_wiped_out_need_not_wait_for_round_3(self):
        game = fielded(Campaign())
        game.when(destroyed("bo", "tanks"), GameConceded("bo")).then_refused("too_early_to_concede")
        game = fielded(Campaign())
        game.when(destroyed("bo", "tanks guns"), GameConceded("bo")).then(winner="ada", ending="concession")

    def test_an_earlier_releases_concession_has_no_note(self, as_released):
        assert notes(given("core", routed("bo", "guns"), GameConceded("bo"))) == []


def test_call_to_arms_needs_a_routed_formation_of_ones_own():
    ploy, start = PloyPlayed("ada", Ploy.CALL_TO_ARMS, 1), [CommandPointsRolled(3)]
    given("core", start, routed("bo", "guns"), command_points=True).when(ploy).then_refused("no_formation_for_ploy")
    assert (
        given("core", start, routed("ada", "guns"), ploy, command_points=True).view.command_points.balances["ada"] == 1
    )


def test_a_formation_has_a_reroll_for_each_xp_in_every_game():
    campaign, reroll = Campaign(), RerollUsed("ada", "tanks")
    campaign.play("ada", ada={"tanks": 4}, bo={"tanks": 1})
    game = fielded(campaign).when(reroll).then()
    assert [(each.rerolls, each.rerolls_used) for each in game.view.deployments["ada"].formations] == [(1, 1), (0, 0)]
    game.when(reroll).then_refused("no_rerolls")
    assert campaign.xp("ada")["tanks"] == 1


@pytest.mark.parametrize(
    ("roll", "mission"),
    [((1,), "core"), ((2,), "core"), ((3, 1), "escalating_engagement"), ((6, 6), "snatch_and_grab")],
)
def test_a_campaigns_mission_roll_is_kept(roll, mission):
    campaign = Campaign()
    campaign.post(arranged(mission, mission_roll=roll))
    assert campaign.log.tournament.fixtures["g1"].mission_roll == roll


@pytest.mark.parametrize("roll", [(1,), (2, 2), (3,), (3, 3)])
def test_a_roll_that_gives_another_mission_is_refused(roll):
    with refused("wrong_mission_roll"):
        Campaign().post(arranged("to_the_death", mission_roll=roll))


def test_outside_a_campaign_one_die_picks_the_mission():
    unfielded("total_war", mission_roll=(5,)).then(mission_roll=(5,))


def test_the_smaller_force_chooses_who_lays_out_the_terrain_once_and_before_play():
    game = fielded(Campaign(), bo="guns")
    assert who_decides_the_terrain(game.day.state.match("g1")).startswith("Bo has fewer points")
    game.when(TerrainAssigned("ada")).then(terrain_by="ada").when(TerrainAssigned("bo")).then_refused(
        "terrain_assigned"
    )
    fielded(Campaign()).when(CommandPointsRolled(1), TerrainAssigned("bo")).then_refused("play_begun")


def test_optional_rules_hold_for_the_games_arranged_after_them():
    campaign, rules = Campaign("ada bo cy di"), (OptionalRule.FRIENDLY_FIRE,)
    earlier = campaign.arrange()
    campaign.post(OptionalRulesAgreed(rules))
    campaign.arrange("cy di").then(optional_rules=rules)
    earlier.then(optional_rules=())


class TestCombining:
    HORDE = tuple(Formation(id=f"f{n}", name=f"Mob {n}", cost=4, stands=2, aircraft=n == 10) for n in range(11))
    WAVE = FormationsCombined("ada", ("f0", "f1"), "The Wave")

    def mega_battle(self, points=50):
        return unfielded(points=points).when(ArmyFielded("ada", self.HORDE), ArmyFielded("bo", self.HORDE[:3]))

    def test_they_are_one_formation_which_counts_once_towards_the_limit(self):
        game = self.mega_battle()
        assert notes(game) == ["mega_battle"]
        game.when(self.WAVE, destroyed("ada", "f0")).then(scores=(0, 8), notes=())
        game.when(destroyed("ada", "f1")).then_refused("formation_not_fielded")

    @pytest.mark.parametrize(
        ("changes", "code"),
        [({"formations": ("f0", "f10")}, "cannot_combine"), ({"name": "mob 2"}, "formation_repeated")],
    )
    def test_what_cannot_be_combined(self, changes, code):
        self.mega_battle().when(replace(self.WAVE, **changes)).then_refused(code)

    def test_only_in_a_mega_battle(self):
        self.mega_battle(points=49).when(self.WAVE).then_refused("not_a_mega_battle")
