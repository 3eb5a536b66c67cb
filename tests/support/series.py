"""Given, when, then, for a series of any game."""

from service.domain.players import PlayerRegistered
from tests.support.day import Log, Outcome


class SeriesLog(Log):
    def __init__(self, ruleset, creation, players):
        super().__init__(ruleset, creation)
        self.post([PlayerRegistered(player, player.title()) for player in players.split()])


class Meeting(Outcome):
    """One match of a series."""

    def __init__(self, log, arranged):
        self.day, self.id = log, arranged.match
        log.post(arranged)
