"""Games so large that the book advises fewer, combined formations."""

from collections.abc import Iterator

from service.domain.views import Note
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import cost_of

MEGA_BATTLE_POINTS = 50
MEGA_BATTLE_FORMATIONS = 10


def is_mega_battle(game: Game) -> bool:
    terms = game.fixture
    agreed = sum((terms.limits or {}).values()) // len(terms.sides)
    return max(agreed, *(cost_of(game.troops.of_side(side)) for side in terms.sides)) >= MEGA_BATTLE_POINTS


def oversized_sides(game: Game) -> Iterator[Note]:
    for side in game.fixture.sides if game.all_fielded and is_mega_battle(game) else ():
        if (formations := len(game.troops.of_side(side))) > MEGA_BATTLE_FORMATIONS:
            yield Note(
                "mega_battle",
                f"From {MEGA_BATTLE_POINTS} points, {MEGA_BATTLE_FORMATIONS} formations a side is the advised limit, "
                f"and the side of {game.fixture.side_name(side)} has {formations}. Combining some will speed up play.",
            )
