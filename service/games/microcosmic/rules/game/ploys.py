"""Gaining command points, and spending them."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Step
from service.domain.fields import Id, Malformed, about
from service.domain.refusals import Refusal
from service.domain.words import counted, listed
from service.games.microcosmic.rules.game.action import GameAction
from service.games.microcosmic.rules.game.purses import ARMY_PLOYS, COSTS, Ploy, PloyUse
from service.games.microcosmic.rules.game.revised import Revised
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate


@dataclass(frozen=True)
class CommandPointsRolled(GameAction):
    """The D3 at the start of a round. Every player gains that many command points."""

    kind = "command_points_rolled"
    example = {"roll": 2}

    roll: Annotated[int, Meta(ge=1, le=3)]

    def play(self, game: Game) -> Step:
        _require_command_points(game)
        if len(game.purses.rolls) >= game.turn:
            raise Refusal(
                "already_rolled", f"One D3 is rolled a round, and round {game.turn} has had it. End the round first."
            )
        game.purses.rolls.append(self.roll)
        balances = ", ".join(f"{name} {game.purses.balance(player)}" for player, name in game.fixture.names.items())
        return Step(
            "Each round, every player gains one shared D3 of command points. They carry over.",
            f"The D3 shows {self.roll}. Command points: {balances}.",
        )


def _require_command_points(game: Game) -> None:
    if not game.fixture.command_points:
        raise Refusal(
            "no_command_points", "Command points are an optional rule, and this game was arranged without it."
        )


def require_this_rounds_roll(game: Game) -> None:
    if game.fixture.command_points and len(game.purses.rolls) < game.turn:
        raise Refusal(
            "roll_missing",
            f"Each round starts with a D3 of command points. Record the roll for round {game.turn}.",
        )


@dataclass(frozen=True)
class PloyPlayed(Revised, GameAction):
    """A player pays for a ploy. It stays paid even if it is cancelled."""

    kind = "ploy_played"
    example = {"player": "ada", "ploy": "take_cover", "activation": 3}

    player: Id
    ploy: Ploy
    activation: Annotated[
        int, Meta(ge=1, le=999), about("Which activation of the round, counting every side's from 1.")
    ]
    cancels: Annotated[Id | None, about("Signal Jammer: whose ploy. Needed only if several opponents played one.")] = (
        None
    )

    def __post_init__(self) -> None:
        if self.cancels and self.ploy is not Ploy.SIGNAL_JAMMER:
            raise Malformed("cancels", "Only Signal Jammer cancels a ploy. Leave it out.")

    def play(self, game: Game) -> Step:
        name, purses, cost = game.fixture.name_of(self.player), game.purses, COSTS[self.ploy]
        _require_command_points(game)
        require_this_rounds_roll(game)
        self._check_it_is_allowed(game, name)
        target = self._jammed(game) if self.ploy is Ploy.SIGNAL_JAMMER else None
        if (balance := purses.balance(self.player)) < cost:
            raise Refusal(
                "not_enough_command_points",
                f"{self.ploy.label} costs {counted(cost, 'command point')}, and {name} has {balance}. "
                "There is no overdraft.",
            )
        purses.uses.append(
            PloyUse(game.turn, self.activation, self.player, self.ploy, target.player if target else None)
        )
        text = f"{name} plays {self.ploy.label} in activation {self.activation}: "
        text += f"{balance} → {balance - cost} command points."
        if target:
            text += f" It cancels {game.fixture.names[target.player]}'s {target.ploy.label}, which stays paid."
        return Step("A ploy is paid for when played, and each player has at most one in an activation.", text)

    def _check_it_is_allowed(self, game: Game, name: str) -> None:
        owners, army = ARMY_PLOYS.get(self.ploy), game.armies[self.player]
        if owners and owners is not army:
            has = (
                f"plays {army.label}" if army else "had named no army when fielding. Choose one, and replace that entry"
            )
            raise Refusal("other_armys_ploy", f"{self.ploy.label} belongs to {owners.label} alone, and {name} {has}.")
        if any(use.player == self.player for use in game.purses.during(game.turn, self.activation)):
            raise Refusal(
                "one_ploy_an_activation",
                f"A player has at most one ploy in an activation, and {name} has played one in activation "
                f"{self.activation}.",
            )
        has_routed = any(each.fate is Fate.ROUTED for each in game.troops.of_player(self.player))
        if self.revised and self.ploy is Ploy.CALL_TO_ARMS and not has_routed:
            raise Refusal(
                "no_formation_for_ploy",
                f"Call To Arms is played on a routed formation, and {name} has none. Record the rout first.",
            )
        if self.ploy is Ploy.RETAIN_THE_INITIATIVE and self._side_has_just_retained(game):
            raise Refusal(
                "initiative_retained", "Retain The Initiative never gives a side more than two activations in a row."
            )

    def _side_has_just_retained(self, game: Game) -> bool:
        allies = game.fixture.team(game.fixture.side_of(self.player)).players
        return any(
            (use.ploy, use.round) == (self.ploy, game.turn)
            and abs(use.activation - self.activation) <= 1
            and use.player in allies
            and not game.purses.is_cancelled(use)
            for use in game.purses.uses
        )

    def _jammed(self, game: Game) -> PloyUse:
        terms = game.fixture
        targets = [
            use
            for use in game.purses.during(game.turn, self.activation)
            if terms.side_of(use.player) != terms.side_of(self.player)
            and self.cancels in (None, use.player)
            and not game.purses.is_cancelled(use)
        ]
        if not targets:
            raise Refusal(
                "nothing_to_cancel",
                f"Signal Jammer cancels an opponent's ploy, and activation {self.activation} has no such ploy. "
                "Record that first.",
            )
        if len(targets) > 1:
            whose = listed((f"{terms.names[use.player]}'s" for use in targets), "or")
            raise Refusal("which_ploy", f"Signal Jammer cancels one ploy. Say whose: {whose}.")
        return targets[0]
