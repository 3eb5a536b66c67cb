from contextlib import suppress
from random import Random

import pytest

from service.domain.refusals import Refusal
from service.domain.series.events import MatchCancelled, WinnerRuled
from service.events.encoding import to_json
from service.games.microcosmic.rules.climates import Climate
from service.games.microcosmic.rules.game.endings import RoundEnded
from service.games.microcosmic.rules.game.losses import (
    FormationDestroyed,
    FormationRallied,
    FormationRouted,
    StandsCounted,
)
from service.games.microcosmic.rules.game.missions.breakthrough import FormationExited
from service.games.microcosmic.rules.game.missions.escalating_engagement import FormationArrived
from service.games.microcosmic.rules.game.missions.index import MISSIONS
from service.games.microcosmic.rules.game.missions.snatch_and_grab import MarkerPickedUp
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.purses import Ploy
from service.games.microcosmic.rules.game.weather import WeatherRolled
from service.presenters.sheets import audit_sheet, match_report
from service.projections.views import match_view
from tests.games.microcosmic.rules.games import COSTS, Campaign, given, recruit
from tests.support.day import replay
from tests.support.games import GAMES


def any_action(dice, players):
    one, other = dice.choices(players, k=2)
    formation = one, dice.choice(list(COSTS))
    return dice.choice(
        [
            FormationDestroyed(*formation, other),
            FormationRouted(*formation, other),
            FormationRallied(*formation),
            StandsCounted(*formation, dice.randint(1, 5)),
            FormationArrived(*formation),
            FormationExited(*formation),
            MarkerPickedUp(*formation, dice.randint(1, 5)),
            PloyPlayed(one, dice.choice(list(Ploy)), dice.randint(1, 2), revised=True),
            CommandPointsRolled(dice.randint(1, 3)),
            WeatherRolled(dice.randint(1, 4)),
            RoundEnded(dice.choice([{}, {one: dice.randint(0, 3)}])),
        ]
    )


@pytest.mark.parametrize("mission", MISSIONS)
@pytest.mark.parametrize("seed", range(4))
def test_a_refusal_changes_nothing_and_no_purse_is_overdrawn(mission, seed):
    dice, has_attacker = Random(seed), MISSIONS[mission].has_attacker
    table = given(
        mission,
        sides="ada bo" if has_attacker or seed % 2 else "ada bo cy",
        attacker="ada" if has_attacker else None,
        reserves="tanks guns" * (mission == "escalating_engagement"),
        command_points=True,
        climate=Climate.CHAOTIC,
    )
    game = table.day.state.match(table.id).fork()
    for action in (any_action(dice, table.view.players) for _ in range(200)):
        before = game.fork()
        try:
            action.apply(game, None)
        except Refusal:
            assert game == before
            continue
        table.post(action)
        assert min(table.view.command_points.balances.values()) >= 0
    assert table.view.turn > 1 or table.view.outcome
    replayed = replay(table.day.stored_entries)
    assert match_view(replayed, table.id) == table.view
    assert to_json(
        [
            audit_sheet(GAMES.presenters[replayed.ruleset.id], replayed, table.id),
            match_report(GAMES.presenters[replayed.ruleset.id], replayed, table.id),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_the_books_balance_whatever_is_corrected(seed):
    dice, campaign, games = Random(seed), Campaign(cvp_to_win=999), []
    for step in range(30):
        one, other = dice.sample(["ada", "bo", "cy"], 2)
        fit = {p: [each for each in campaign.roster(p).formations if not each.misses_next_game] for p in (one, other)}
        with suppress(Refusal):
            if dice.random() < 0.3:
                campaign.post(recruit(one, f"f{step}", dice.randint(1, 4)))
            elif games and dice.random() < 0.3:
                game = dice.choice(games)
                game.post(WinnerRuled(dice.choice([None, *game.view.players])))
            elif games and dice.random() < 0.1:
                campaign.post(MatchCancelled(dice.choice(games).id))
            else:
                games.append(
                    campaign.play(
                        dice.choice([one, other, None]),
                        **{p: {each.id: dice.randint(0, 4) for each in fit[p]} for p in fit},
                    )
                )
    for row in campaign.standings.rows:
        roster = campaign.roster(row.player)
        earned = 15 + row.wins + 2 * (row.draws + row.losses)
        assert row.army_points - row.debt + sum(each.cost for each in roster.formations) == earned
        assert row.wins <= row.cvp <= 2 * row.wins
        assert all(0 <= each.xp <= each.games for each in roster.formations)
    assert replay(campaign.log.stored_entries).standings() == campaign.standings
