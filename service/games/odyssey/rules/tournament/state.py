"""A tournament as its own entries have left it. Its matches are folded apart from it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

from service.domain.fields import Id, Name, Seq
from service.domain.labels import club_key
from service.domain.occasion import Occasion, zone_called
from service.domain.refusals import Refusal
from service.domain.tournament import BaseTournament, Player
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.formats.index import ODYSSEY_350
from service.games.odyssey.rules.match.state import Table
from service.games.odyssey.rules.scenarios.index import ALIASES, spec_of
from service.games.odyssey.rules.scenarios.scenario import ScenarioSpec
from service.games.odyssey.rules.settings import LIST_NOTICE, Level, Settings
from service.games.odyssey.rules.tournament.clock import Clock
from service.games.odyssey.rules.tournament.entrants import Entrant, PlayerStatus
from service.games.odyssey.rules.tournament.safeguards import check_attendance, check_removals, check_settings
from service.games.odyssey.rules.tournament.schedule import Pairing, Plan, Round, Stage, plan_for


@dataclass(frozen=True)
class Sanction:
    """A player loses a match because of something outside it. `cause` completes the sentence 'Bo …'. It is in receipts,
    so it is the rules' own wording, and never the judge's reason."""

    seq: Seq
    player: Id
    cause: Name
    is_walkover: bool  # yields to any real result, where a penalty overrides it


@dataclass(frozen=True)
class CancelledRound:
    round: Round
    clock: Clock
    format: Format
    earlier: tuple[Round, ...]  # the rounds that it followed


@dataclass
class Tournament(BaseTournament[Table, Entrant]):
    instead_of_removing = "Drop them instead, or cancel the round first."
    player_type = Entrant

    level: Level = Level.COMPETITION
    format: Format = ODYSSEY_350
    paired_under: dict[int, Format] = field(default_factory=dict)  # by round
    settings: Settings = field(default_factory=Settings)
    rounds: list[Round] = field(default_factory=list)
    field_size: int = 0  # as `planned_for` was when the latest round was paired
    sanctions: dict[str, tuple[Sanction, ...]] = field(default_factory=dict)  # by match
    clocks: dict[int, Clock] = field(default_factory=dict)  # by round
    cancelled: dict[int, CancelledRound] = field(default_factory=dict)  # by the seq of the cancellation

    @property
    def private(self) -> bool:
        return self.settings.private

    @property
    def has_begun(self) -> bool:
        return bool(self.rounds)

    @property
    def max_players(self) -> int:
        return self.settings.max_players

    @property
    def occasion(self) -> Occasion:
        """A round may be paired the evening before, so its clock tells better when it began."""
        began = [clock.started_at or clock.paired_at for clock in self.clocks.values()]
        settings, play = self.settings, (min(began), max(began)) if began else None
        return Occasion(settings.venue, zone_called(settings.time_zone), settings.starts_at, play)

    @property
    def plan(self) -> Plan:
        if cut := self.cut_rounds:
            return Plan(cut[0].number - 1, len(cut[0].slots))
        return plan_for(self.level, self.settings, self.planned_for)

    @property
    def planned_for(self) -> int:
        """The field of round 1. Until round 2 is paired it shrinks by those removed, unless latecomers replace them."""
        if not self.rounds:
            return len(self.active_players())
        if len(self.rounds) == 1 and self.removed:
            return min(self.field_size, len({*self.rounds[0].players, *self.active_players()}))
        return self.field_size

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

    def unplayed(self) -> list[str]:
        return self.plan.rounds_after(len(self.rounds))

    def check_change_from(self, before: Self, is_played: Callable[[str], bool]) -> None:
        super().check_change_from(before, is_played)
        check_removals(before, self)
        check_settings(before, self)
        check_attendance(before, self)

    def unseat(self, gone: Player) -> list[str]:
        tables, byes = self.fixtures_of(gone.id), [round_ for round_ in self.rounds if gone.id in round_.byes]
        self.withdraw(table.id for table in tables)
        self.rounds = [round_.without(gone.id) for round_ in self.rounds]
        return [
            *(f"Their bye in {round_.name} goes with them." for round_ in byes),
            *(f"{table.title} becomes a bye for {table.names[table.opponent_of(gone.id)]}." for table in tables),
        ]

    def remove(self, player: str) -> list[str]:
        plan, effects = self.plan, super().remove(player)
        return effects if self.plan == plan else [*effects, f"There will be {self.plan}, in place of {plan}."]

    def takes_part(self, player: str) -> bool:
        """Whether they are counted and ranked."""
        return self.players[player].checked_in or not self.settings.check_in

    def participants(self) -> list[str]:
        return list(filter(self.takes_part, self.players))

    def awaited(self) -> list[str]:
        """Those who would be paired, if only they checked in."""
        absent = (entrant for entrant in self.players.values() if not self.takes_part(entrant.id))
        return [entrant.id for entrant in absent if entrant.status is PlayerStatus.ACTIVE]

    def is_active(self, player: str) -> bool:
        """Whether they can be paired."""
        return self.players[player].status is PlayerStatus.ACTIVE and self.takes_part(player)

    def require_active(self, player: str) -> Entrant:
        entrant = self.player(player)
        if entrant.status is not PlayerStatus.ACTIVE:
            raise Refusal("not_active", f"{entrant.label} is {entrant.status}, and cannot be paired.")
        if not self.takes_part(player):
            raise Refusal("not_checked_in", f"{entrant.label} has not checked in. Check them in first.")
        return entrant

    def active_players(self) -> list[str]:
        return [player for player in self.players if self.is_active(player)]

    def club_to_avoid(self, player: str, round_number: int) -> str | None:
        return club_key(self.players[player].club) if round_number <= self.settings.clubs_apart else None

    def matches_of(self, player: str) -> list[str]:
        return [pairing.id for round_ in self.rounds if (pairing := round_.pairing_of(player))]

    def impose(self, sanction: Sanction, matches: Iterable[str]) -> None:
        for match in matches:
            if match in self.fixtures and sanction.player in self.fixtures[match].names:
                self.sanctions[match] = (*self.sanctions.get(match, ()), sanction)

    def scenario_of(self, round_: Round) -> ScenarioSpec:
        return spec_of(self.paired_under[round_.number], ALIASES.get(round_.scenario, round_.scenario))

    def clock_kept(self) -> str:
        """A sentence to follow another, if the latest round was paired under another clock than the format's."""
        if not self.rounds or (kept := self.clocks[len(self.rounds)].rules) == self.format.clock:
            return ""
        return f" {self.latest_round.subject_is} timed as paired: {kept}."

    def has_draws(self, round_: Round) -> bool:
        return self.format.scoring.draws and round_.stage is Stage.SWISS

    def publish(self, round_: Round, format_: Format, clock: Clock) -> None:
        self.paired_under[round_.number], self.clocks[round_.number] = format_, clock
        self.field_size = self.planned_for if self.rounds else len(round_.players)
        self.rounds.append(round_)
        self.seat(round_, round_.matches)

    def seat(self, round_: Round, pairings: Iterable[Pairing]) -> None:
        format_, scenario = self.paired_under[round_.number], self.scenario_of(round_)
        protomechs = format_.force.limit("protomech_count")
        self.set_fixtures(
            Table(
                id=pairing.id,
                round=round_.number,
                round_title=round_.title,
                number=pairing.table,
                scenario=scenario,
                deployment=format_.deployment,
                protomechs=protomechs.one_of if protomechs else (),
                scoring=format_.scoring,
                draws=self.has_draws(round_),
                names={player: self.players[player].label for player in pairing.players},
                level=self.level,
                half_pv=self.settings.half_pv,
            )
            for pairing in pairings
        )

    def reseat(self) -> None:
        """After a change of names or settings. Matches whose table comes out different are folded again."""
        for round_ in self.rounds:
            self.seat(round_, round_.matches)
