"""A judge's penalties. `results.py` says what they do to a match."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from service.domain.event import Event, Explanation, Metadata, Step
from service.domain.fields import Id, Malformed, about, recorded
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.words import spoken
from service.games.odyssey.rules.tournament.entrants import Bar, Entrant, Offence, Penalty, PlayerStatus
from service.games.odyssey.rules.tournament.results import OdysseyAdmission, open_matches_of
from service.games.odyssey.rules.tournament.state import Sanction, Tournament


class GameLossCause(StrEnum):
    SLOW_PLAY = "slow_play"
    OTHER = "other"


@dataclass(frozen=True)
class Consequence:
    cause: str
    matches_lost: tuple[str, ...] = ()
    disqualifies: bool = False


@dataclass(frozen=True)
class PenaltyIssued(Event[Tournament]):
    """A penalty. Preview it with `dry_run`; void it to take it back, with all that followed from it."""

    kind = "penalty_issued"
    example = {"player": "bo", "offence": "game_loss", "match": "r1-t1"}
    role = Role.JUDGE
    needs_reason = True

    player: Id
    offence: Offence
    match: Annotated[Id | None, about("The match lost, for a game loss. A warning may name one too.")] = None
    cause: Annotated[GameLossCause | None, about("Of a game loss. By default, slow play.")] = None
    open_matches: tuple[Id, ...] = recorded(())

    def __post_init__(self) -> None:
        if self.offence is Offence.GAME_LOSS and self.match is None:
            raise Malformed("match", "A game loss names the match that is lost.")
        if self.match and self.offence not in (Offence.GAME_LOSS, Offence.SLOW_PLAY_WARNING):
            raise Malformed("match", f"A penalty for {spoken(self.offence)} is not for one match. Choose no match.")
        if self.cause and self.offence is not Offence.GAME_LOSS:
            raise Malformed("cause", "Only a game loss has a cause. Choose none.")

    def admit(self, tournament: Tournament, admission: OdysseyAdmission) -> "PenaltyIssued":
        return replace(self, open_matches=open_matches_of(tournament, admission.results(), self.player))

    def apply(self, tournament: Tournament, meta: Metadata) -> Explanation:
        entrant = tournament.player(self.player)
        if self.match:
            tournament.fixture(self.match).name_of(self.player)
        consequence = self._consequence(tournament, entrant)
        tournament.impose(
            Sanction(meta.seq, self.player, consequence.cause, is_walkover=False), consequence.matches_lost
        )
        tournament.update(
            self.player,
            penalties=(*entrant.penalties, Penalty(meta.seq, self.offence, self.match)),
            lost_for_slow_play=entrant.lost_for_slow_play or self._is_slow_play_loss,
            status=PlayerStatus.DISQUALIFIED if consequence.disqualifies else entrant.status,
        )
        return lambda: Step(
            "A penalty stands over every other result.",
            f"{entrant.label} {consequence.cause}.{self._awards(tournament, consequence)}",
            (*consequence.matches_lost, *filter(None, [self.match])),
        )

    def _awards(self, tournament: Tournament, consequence: Consequence) -> str:
        sentences = []
        for table in tournament.fixtures_of(self.player):
            if table.id in consequence.matches_lost:
                opponent = table.opponent_of(self.player)
                both_lose = any(s.player == opponent and not s.is_walkover for s in tournament.sanctions[table.id])
                award = "is lost by both players" if both_lose else f"goes to {table.names[opponent]}"
                sentences.append(f" {table.title} {award}.")
        if self.offence is Offence.TAMPERING:
            byes = (round_.name for round_ in tournament.rounds if self.player in round_.byes)
            sentences += [f" Their bye in {name} becomes a loss." for name in byes]
        return "".join(sentences)

    @property
    def _is_slow_play_loss(self) -> bool:
        return self.offence is Offence.GAME_LOSS and self.cause is not GameLossCause.OTHER

    def _consequence(self, tournament: Tournament, entrant: Entrant) -> Consequence:
        every_match = tuple(tournament.matches_of(self.player))
        match self.offence:
            case Offence.SLOW_PLAY_WARNING if entrant.lost_for_slow_play:
                cause = "is disqualified, being warned for slow play after a game loss for it"
                return Consequence(cause, self.open_matches, disqualifies=True)
            case Offence.SLOW_PLAY_WARNING:
                return Consequence("is warned for slow play")
            case Offence.GAME_LOSS:
                cause = "is given a game loss for slow play" if self._is_slow_play_loss else "is given a game loss"
                return Consequence(cause, tuple(match for match in every_match if match == self.match))
            case Offence.INVALID_LIST:
                return Consequence("is found to have an invalid list", every_match)
            case Offence.TAMPERING:
                return Consequence("is disqualified for tampering", every_match, disqualifies=True)
            case Offence.MISCONDUCT:
                return Consequence("is disqualified for misconduct", self.open_matches, disqualifies=True)


@dataclass(frozen=True)
class PlayerBarred(Event[Tournament]):
    """A player may not enter the cut, or finish in the top three. Void it to lift the bar."""

    kind = "player_barred"
    example = {"player": "bo", "from": "podium"}
    role = Role.JUDGE
    needs_reason = True

    player: Id
    from_: Bar

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        entrant = tournament.player(self.player)
        if self.from_ in entrant.barred_from:
            raise Refusal("already_barred", f"{entrant.label} is barred from {self.from_.words} already.")
        tournament.update(self.player, barred_from=(*entrant.barred_from, self.from_))
        return Step("Nothing is barred unless a judge says so.", f"{entrant.label} is barred from {self.from_.words}.")
