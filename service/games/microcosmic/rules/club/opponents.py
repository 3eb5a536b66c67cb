"""Who might play whom next. The book asks players to even out their games, and to vary their opponents."""

from collections import Counter
from functools import reduce
from itertools import combinations

import rustworkx

from service.domain.series.state import MAX_MATCHES
from service.games.microcosmic.rules.club.books import Results, books_of
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.result import NOT_BEGUN
from service.games.microcosmic.rules.game.state import Terms

MOST_SUGGESTED = 32  # players
_SCALE = MOST_SUGGESTED * MAX_MATCHES


def open_game_of(club: Club, results: Results, player: str) -> Terms | None:
    latest = club.latest_game_of(player)
    return latest if latest and _is_open(latest, results) else None


def _is_open(game: Terms, results: Results) -> bool:
    return results.get(game.id, NOT_BEGUN).source is None


class Opponents:
    def __init__(self, club: Club, results: Results) -> None:
        meetings = club.meetings
        self._quota, self._games = club.games_each, club.games_arranged()
        self._met = Counter(frozenset(game.players) for game in meetings)
        self._last_met = {frozenset(game.players): game.number for game in meetings}
        busy = {player for game in meetings if _is_open(game, results) for player in game.players}
        is_over = club.campaign and (books_of(club, results).champions or len(meetings) >= (club.games or float("inf")))
        present = () if is_over or club.final else club.present
        # Those who could start a game now, whoever has had fewest first.
        self.free = sorted((player for player in present if player not in busy), key=self._games.__getitem__)

    def of(self, player: str) -> list[str]:
        """The best first: by the fewest games, then the fewest meetings, then the longest since the last."""

        def merit(other: str) -> tuple[int, int, int]:
            pair = frozenset((player, other))
            return self._games[other], self._met[pair], self._last_met.get(pair, 0)

        others = self.free if player in self.free else ()
        return sorted((other for other in others if other != player and self._is_due(player, other)), key=merit)

    def suggested(self) -> list[tuple[str, str]]:
        """Games that could all be played at once. Whoever has had most sits out, and the rest meet those whom they
        have met least."""
        players = self.free[:MOST_SUGGESTED]
        graph: rustworkx.PyGraph[str, int] = rustworkx.PyGraph()
        graph.add_nodes_from(players)
        for (one, first), (other, second) in combinations(enumerate(players), 2):
            if self._is_due(first, second):
                graph.add_edge(one, other, self._worth(first, second))
        pairs = sorted(map(sorted, rustworkx.max_weight_matching(graph, weight_fn=int)))
        return [(players[one], players[other]) for one, other in pairs]

    def _worth(self, *players: str) -> int:
        """Each criterion outweighs all those after it."""
        pair = frozenset(players)
        due, games = sum(map(self._is_due, players)), sum(self._games[each] for each in players)
        criteria = due, -games, -self._met[pair], -self._last_met.get(pair, 0)
        return reduce(lambda worth, next_: worth * _SCALE + next_, criteria)

    def _is_due(self, *players: str) -> bool:
        return not self._quota or any(self._games[player] < self._quota for player in players)
