"""Spending a formation's experience."""

from dataclasses import dataclass

from service.domain.event import Step
from service.domain.refusals import Refusal
from service.domain.words import counted
from service.games.microcosmic.rules.game.action import FormationAction
from service.games.microcosmic.rules.game.state import Game

RULE = "In each campaign game, a formation has one reroll for each XP. It keeps the XP."


@dataclass(frozen=True)
class RerollUsed(FormationAction):
    """A formation in a campaign game uses one of the rerolls that its XP give it."""

    kind = "reroll_used"
    example = {"owner": "ada", "formation": "spears"}

    def play(self, game: Game) -> Step:
        fielded = game.on_the_board(self.owner, self.formation)
        if fielded.rerolls_used >= fielded.rerolls:
            raise Refusal(
                "no_rerolls", f"A formation has a reroll for each XP, and {game.describe(fielded)} has none left."
            )
        now = game.troops.put(fielded, rerolls_used=fielded.rerolls_used + 1)
        left = counted(now.rerolls - now.rerolls_used, "reroll")
        return Step(RULE, f"{game.describe(now)} rerolls a die, and has {left} left.")
