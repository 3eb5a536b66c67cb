"""What a reader of a game should know, beyond the notes that its entries leave."""

from collections.abc import Iterator

from service.domain.views import Note
from service.domain.words import listed
from service.games.microcosmic.rules.game.mega_battles import oversized_sides
from service.games.microcosmic.rules.game.result import with_assumed_stands
from service.games.microcosmic.rules.game.state import Game


def notes_on(game: Game) -> Iterator[Note]:
    yield from oversized_sides(game)
    yield from game.notes
    if game.notes_assumed_stands and (assumed := with_assumed_stands(game)):
        yield Note(
            "stands_assumed",
            f"Nobody has counted {listed(map(game.describe, assumed))}. Each is taken to be at full strength, and "
            "gains 1 XP.",
        )
