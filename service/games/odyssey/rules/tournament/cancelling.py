"""Cancelling the latest round, and bringing it back."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.domain.event import Admission, Event, Metadata, Step
from service.domain.fields import Seq, about
from service.domain.refusals import Refusal
from service.games.odyssey.rules.tournament.format_changes import fixed_parts_changed
from service.games.odyssey.rules.tournament.schedule import Round
from service.games.odyssey.rules.tournament.state import CancelledRound, Tournament

RULE = "A cancelled round counts for nothing, and stays in the log."


@dataclass(frozen=True)
class RoundCancelled(Event[Tournament]):
    """Withdraws the latest round with its results, so that it can be paired afresh. Match ids are never reused.
    `round_restored` takes it back."""

    kind = "round_cancelled"
    example = {"round": 2}
    needs_reason = True
    voidable = False

    round: Annotated[int, Meta(ge=1, le=9999), about("The latest round's number, as a safeguard.")]

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        latest = tournament.latest_round
        if self.round != latest.number:
            raise Refusal(
                "not_latest_round", f"Only the latest round can be cancelled, and that is round {latest.number}."
            )
        tournament.rounds.pop()
        tournament.withdraw(_matches(latest))
        clock, format_ = tournament.clocks.pop(self.round), tournament.paired_under.pop(self.round)
        tournament.cancelled[meta.seq] = CancelledRound(latest, clock, format_, tuple(tournament.rounds))
        return Step(RULE, f"{latest.subject_is} cancelled.", _matches(latest))


@dataclass(frozen=True)
class RoundRestored(Event[Tournament]):
    """Brings back a cancelled round, with its tables, results and clock. If it has been paired afresh, cancel that
    pairing first."""

    kind = "round_restored"
    example = {"round": 2}
    needs_reason = True
    voidable = False

    round: Annotated[int, Meta(ge=1, le=9999), about("Its number, which is the next to be paired.")]
    cancelled_in: Annotated[Seq | None, about("The seq of its cancellation. By default, the latest.")] = None

    def admit(self, tournament: Tournament, admission: Admission) -> "RoundRestored":
        seq, cancelled = self._chosen(tournament)
        round_, plan = cancelled.round, tournament.plan
        places = plan.cut_size >> len(tournament.cut_rounds) if round_.slots else 0
        if plan.stage_of(round_.number) is not round_.stage or places != len(round_.slots):
            raise Refusal("length_changed", f"The tournament now has {plan}. Change that back first, or pair afresh.")
        for entrant in map(tournament.player, round_.players):
            if any(penalty.seq > seq for penalty in entrant.penalties):  # it would miss the matches that come back
                raise Refusal(
                    "penalised_since",
                    f"{entrant.label} has been penalised since. Void that, bring the round back, and issue it again.",
                )
        return replace(self, cancelled_in=seq)

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        seq, cancelled = self._chosen(tournament)
        round_ = cancelled.round
        for player in (*round_.players, *filter(None, round_.slots)):
            tournament.player(player)
        if fixed_parts_changed(cancelled.format, tournament.format):
            raise Refusal("format_changed", "The rules have changed since. Change them back first, or pair afresh.")
        del tournament.cancelled[seq]
        tournament.publish(round_, cancelled.format, cancelled.clock)
        return Step("A round comes back as it was when cancelled.", f"{round_.subject_is} back.", _matches(round_))

    def _chosen(self, tournament: Tournament) -> tuple[int, CancelledRound]:
        for seq, cancelled in reversed(restorable(tournament).items()):
            if cancelled.round.number == self.round and self.cancelled_in in (None, seq):
                return seq, cancelled
        raise Refusal(
            "not_restorable",
            f"No cancelled round {self.round} follows from the rounds as they stand. Cancel those paired since first.",
        )


def restorable(tournament: Tournament) -> dict[int, CancelledRound]:
    """By the seq of the cancellation."""
    return {seq: each for seq, each in tournament.cancelled.items() if each.earlier == tuple(tournament.rounds)}


def _matches(round_: Round) -> tuple[str, ...]:
    return tuple(pairing.id for pairing in round_.matches)
