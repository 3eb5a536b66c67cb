"""A tournament as its own entries have left it. Its matches are folded apart from it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count
from types import MappingProxyType
from typing import Any, Self

from service.rules.odyssey.match.state import Table
from service.rules.odyssey.scenarios.catalogue import SCENARIO_NAMED
from service.rules.odyssey.settings import LIST_NOTICE, Level, Settings
from service.rules.odyssey.tournament.clock import Clock
from service.rules.odyssey.tournament.entrants import Entrant, PlayerStatus
from service.rules.odyssey.tournament.schedule import Pairing, Plan, Round, Stage, plan_for
from service.rules.refusals import Refusal
from service.rules.state import TournamentState


@dataclass(frozen=True)
class Sanction:
    """A player loses a match because of something outside it. `cause` completes the sentence 'Bo …'."""

    seq: int
    player: str
    cause: str
    is_walkover: bool = False  # yields to any real result, where a penalty overrides it


@dataclass(frozen=True)
class Revision:
    """One finalizing. Reading the standings `as_of` its seq shows it again."""

    revision: int
    seq: int
    finalized_at: datetime


@dataclass
class Tournament(TournamentState):
    fixtures: Mapping[str, Table] = field(default_factory=lambda: MappingProxyType({}))
    level: Level = Level.COMPETITION
    settings: Settings = field(default_factory=Settings)
    players: dict[str, Entrant] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    field_size: int = 0  # when round 1 was paired
    sanctions: dict[str, tuple[Sanction, ...]] = field(default_factory=dict)  # by match
    clocks: dict[int, Clock] = field(default_factory=dict)  # by round
    revisions: list[Revision] = field(default_factory=list)
    final_rows: tuple[Any, ...] = ()

    @property
    def private(self) -> bool:
        return self.settings.private

    @property
    def plan(self) -> Plan:
        if cut := self.cut_rounds:
            return Plan(cut[0].number - 1, len(cut[0].slots))
        return plan_for(self.level, self.settings, self.field_size if self.rounds else len(self.active_players()))

    @property
    def list_deadline(self) -> datetime | None:
        if self.level is not Level.TOURNAMENT:
            return None
        return self.settings.lists_due or (self.settings.starts_at and self.settings.starts_at - LIST_NOTICE)

    @property
    def cut_rounds(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.stage is Stage.CUT]

    @property
    def latest_round(self) -> Round:
        if not self.rounds:
            raise Refusal("no_round", "No round has been paired yet.")
        return self.rounds[-1]

    def is_current(self, match: str) -> bool:
        return self.fixtures[match].round == len(self.rounds)

    def check_change_from(self, before: Self) -> None:
        old, new, paired = before.settings, self.settings, len(self.rounds)
        if paired and new.seed != old.seed:
            raise Refusal("seed_fixed", "The seed has decided lots since round 1 was paired, and can no longer change.")
        if (new.swiss_rounds, new.cut_size) == (old.swiss_rounds, old.cut_size):
            return
        wanted = plan_for(self.level, new, self.field_size)
        if self.cut_rounds and wanted != self.plan:
            raise Refusal("cut_begun", "The cut has begun. Cancel its rounds before changing the tournament's length.")
        if not self.cut_rounds and wanted.swiss_rounds and wanted.swiss_rounds < paired:
            raise Refusal(
                "rounds_paired", f"{paired} rounds have been paired. Cancel the latest before asking for fewer."
            )

    def player(self, player: str) -> Entrant:
        if player not in self.players:
            raise Refusal("unknown_player", f"No player has the id '{player}'. Register them, or check the id.")
        return self.players[player]

    def table(self, match: str) -> Table:
        if match not in self.fixtures or self.fixtures[match].withdrawn:
            raise Refusal("unknown_match", f"No match '{match}' stands. The tournament's rounds list their matches.")
        return self.fixtures[match]

    def is_active(self, player: str) -> bool:
        return self.players[player].status is PlayerStatus.ACTIVE

    def require_active(self, player: str) -> Entrant:
        entrant = self.player(player)
        if not self.is_active(player):
            raise Refusal("not_active", f"{entrant.name} is {entrant.status}, and cannot be paired.")
        return entrant

    def active_players(self) -> list[str]:
        return [player for player in self.players if self.is_active(player)]

    def matches_of(self, player: str) -> list[str]:
        return [pairing.id for round_ in self.rounds if (pairing := round_.pairing_of(player))]

    def display_names(self) -> dict[str, str]:
        """The second Dave to register is 'Dave (2)'."""
        taken = {entrant.name for entrant in self.players.values()}
        numbers: dict[str, Iterator[int]] = {}
        names = {}
        for player, entrant in self.players.items():
            name = entrant.name
            if name in numbers:
                name = next(numbered for n in numbers[name] if (numbered := f"{entrant.name} ({n})") not in taken)
            numbers.setdefault(entrant.name, count(2))
            names[player] = name
        return names

    def update(self, player: str, **changes: Any) -> None:
        self.players[player] = replace(self.players[player], **changes)

    def impose(self, sanction: Sanction, matches: Iterable[str]) -> None:
        for match in matches:
            if match in self.fixtures and sanction.player in self.fixtures[match].names:
                self.sanctions[match] = (*self.sanctions.get(match, ()), sanction)

    def seat(self, round_: Round, pairings: Iterable[Pairing]) -> None:
        names = self.display_names()
        self._set_tables(
            Table(
                id=pairing.id,
                round=round_.number,
                number=pairing.table,
                scenario=SCENARIO_NAMED[round_.scenario],
                names={player: names[player] for player in pairing.players},
                level=self.level,
                half_pv=self.settings.half_pv,
            )
            for pairing in pairings
        )

    def reseat(self) -> None:
        """After a change of names or settings. Matches whose table comes out different are folded again."""
        for round_ in self.rounds:
            self.seat(round_, round_.matches)

    def withdraw(self, matches: Iterable[str]) -> None:
        self._set_tables(replace(self.fixtures[match], withdrawn=True) for match in matches)

    def _set_tables(self, tables: Iterable[Table]) -> None:
        self.fixtures = MappingProxyType({**self.fixtures, **{table.id: table for table in tables}})
