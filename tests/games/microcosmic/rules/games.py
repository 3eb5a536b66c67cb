"""Given, when, then, for MicroCosmic. The armies are invented."""

from service.domain.series.state import Team
from service.games.microcosmic.rules.armies import Formation
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.creating import ClubFounded, ClubSettingsChoice
from service.games.microcosmic.rules.club.recruiting import FormationRecruited
from service.games.microcosmic.rules.club.views import roster_view
from service.games.microcosmic.rules.game.endings import RoundEnded
from service.games.microcosmic.rules.game.fielding import ArmyFielded
from service.games.microcosmic.rules.game.losses import FormationDestroyed, FormationRouted
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from tests.support.series import Meeting, SeriesLog

# Everyone's army of 20 points. Each formation has four stands, and the kites fly.
COSTS = {"tanks": 7, "guns": 5, "foot": 4, "kites": 3, "scouts": 1}
ARMY = tuple(
    Formation(id=name, name=name.title(), cost=cost, stands=4, aircraft=name == "kites") for name, cost in COSTS.items()
)


def club(players="ada bo cy di", **settings):
    creation = ClubFounded(name="Club", ruleset="microcosmic", settings=ClubSettingsChoice(**settings))
    return SeriesLog(MICROCOSMIC, creation, players)


def teams(sides):
    """`ada+bo cy` is the team `ada-bo` against Cy."""
    return tuple(Team(id=side.replace("+", "-"), players=tuple(side.split("+"))) for side in sides.split())


def arranged(mission="to_the_death", sides="ada bo", match="g1", **terms):
    return GameArranged(match=match, mission=mission, sides=teams(sides), **terms)


class Game(Meeting):
    def then(self, scores=None, **view):
        """`scores` is what the mission counts, side by side."""
        super().then(**view)
        assert scores in (None, tuple(score.score for score in self.view.scores.values()))
        return self


def unfielded(mission="to_the_death", sides="ada bo", points=20, **terms):
    return Game(club(campaign=False), arranged(mission, sides, points=points, **terms))


def given(mission, *events, sides="ada bo", reserves="", armies=None, **terms):
    game = unfielded(mission, sides, **terms)
    for player in game.view.players:
        game.post(ArmyFielded(player, ARMY, (armies or {}).get(player), tuple(reserves.split())))
    game.seqs = game.post(*events)
    return game


def end(rounds=1, **markers):
    return [RoundEnded(markers)] * rounds


def destroyed(owner, formations, **more):
    return [FormationDestroyed(owner, formation, **more) for formation in formations.split()]


def routed(owner, formations, **more):
    return [FormationRouted(owner, formation, **more) for formation in formations.split()]


def recruit(player, formation, cost, stands=4):
    return FormationRecruited(player, formation, formation.title(), cost, stands)


class Campaign:
    """Each player has spent 12 of their 15 points, on tanks and guns."""

    def __init__(self, players="ada bo cy", **settings):
        self.log = club(players, **settings)
        self.post = self.log.post
        self.post([recruit(player, name, COSTS[name]) for player in players.split() for name in ("tanks", "guns")])

    def arrange(self, sides="ada bo", mission="to_the_death"):
        return Game(self.log, arranged(mission, sides, f"g{len(self.log.tournament.fixtures) + 1}"))

    def play(self, winner, **stands):
        """play("ada", ada={"tanks": 4}, bo={"guns": 0}). Returns the game, whose `report` is the seq of its report."""
        game = self.arrange(" ".join(stands))
        [game.report] = game.post(GameReported(winner, stands))
        return game

    def beats(self, winner, loser):
        return self.play(winner, **{winner: {"tanks": 1}, loser: {"tanks": 1}})

    def roster(self, player):
        return roster_view(self.log.tournament, self.log.state.results(), player)

    def purse(self, player):
        roster = self.roster(player)
        return roster.cvp, roster.army_points, roster.debt

    def xp(self, player):
        return {each.id: each.xp for each in self.roster(player).formations}

    def missing(self, player):
        return [each.id for each in self.roster(player).formations if each.misses_next_game]

    @property
    def standings(self):
        return self.log.state.standings()
