"""All that a game gives to the service. docs/extending.md builds one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, cast

import click

from reports.sheet import Paper
from service.api.endpoints import Routes
from service.commands.demos import Demo
from service.domain.ruleset import AnyRuleset, ForceFormat, M, R, Ruleset, Rulesets, S, T, V
from service.presenters.presenter import Presenter
from service.presenters.series import PLAIN_PRESENTER
from service.web.game_pages import GamePages


class Output(NamedTuple):
    as_json: bool
    pdf: Path | None
    paper: Paper


# Shows the report on one file, given its name, content and encoding. Returns whether the force breaks a rule.
FileCheck = Callable[[str, bytes, str | None, Output], bool]


@dataclass(frozen=True)
class ForceCheck:
    """A game's part in `warledger check-force`."""

    noun: str  # such as "an army list"
    start: Callable[[Mapping[str, Any]], FileCheck]  # given the values of its `options`, when a file first needs it
    options: Sequence[click.Option] = ()
    recognises: Callable[[Mapping[str, object]], bool] | None = None  # its JSON, when sent to another game's check


@dataclass(frozen=True, kw_only=True)
class Game:
    id: str
    name: str
    summary: str
    ruleset: AnyRuleset | None = None  # None if it keeps no log
    presenter: Presenter = PLAIN_PRESENTER
    pages: GamePages | None = None  # by default, those of a series, with a form for each event
    routes: Sequence[Routes] = ()
    commands: Sequence[click.Command] = ()
    force_check: ForceCheck | None = None
    demos: Sequence[Demo] = ()

    @classmethod
    def scored_by(cls, ruleset: Ruleset[T, M, R, S, V], **parts: Any) -> "Game":
        """From here on, its types are those that every game has in common."""
        return cls(
            id=ruleset.id, name=ruleset.name, summary=ruleset.summary, ruleset=cast(AnyRuleset, ruleset), **parts
        )


class Games:
    """Those of one service. The first is the default."""

    def __init__(self, *games: Game) -> None:
        self.all = games
        formats = [ForceFormat(game.id, its.noun, its.recognises) for game in games if (its := game.force_check)]
        self.rulesets = Rulesets([game.ruleset for game in games if game.ruleset], formats)
        self.demos = [demo for game in games for demo in game.demos]
        self.presenters = {game.id: game.presenter for game in games}
        self.announcers = {game.id: game.presenter.announcer for game in games}
