"""Finalizing and reopening."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import zip_longest

from service.rules.event import Admission, Event, Stamp, Step
from service.rules.fields import recorded
from service.rules.odyssey.tournament.cut import require_a_sound_bracket
from service.rules.odyssey.tournament.results import Reports, require_every_result
from service.rules.odyssey.tournament.standings import rows_of
from service.rules.odyssey.tournament.state import Revision, Tournament
from service.rules.refusals import Refusal
from service.rules.words import figure


@dataclass(frozen=True)
class FinalRow:
    rank: int | None
    player: str
    wins: int
    losses: int
    objective_points: int
    mov: Decimal
    strength_of_schedule: str  # an exact fraction, such as 8/15

    def __str__(self) -> str:
        return (
            f"'{self.player}' ranked {self.rank} ({self.wins}–{self.losses}, {self.objective_points} OP, "
            f"{figure(self.mov)} MOV, strength of schedule {self.strength_of_schedule})"
        )


def final_rows(tournament: Tournament, reports: Reports) -> tuple[FinalRow, ...]:
    return tuple(
        FinalRow(
            row.rank, row.player, row.wins, row.losses, row.objective_points, row.mov, str(row.strength_of_schedule)
        )
        for row in rows_of(tournament, reports)
    )


def departures_from_the_final_rows(tournament: Tournament, reports: Reports) -> Iterator[str]:
    """So that no upgrade changes a champion unannounced."""
    if not tournament.final:
        return
    for then, now in zip_longest(tournament.final_rows, final_rows(tournament, reports), fillvalue="nobody"):
        if then != now:
            yield f"Entry {tournament.revisions[-1].seq} finalized {then}, where a replay now has {now}."


@dataclass(frozen=True)
class TournamentFinalized(Event[Tournament]):
    """Stores the ranked rows and closes the log to everything but reopening. It may come before the last round, and
    is refused while a result is missing or disputed."""

    kind = "tournament_finalized"
    voidable = False

    rows: tuple[FinalRow, ...] = recorded(())

    def admit(self, tournament: Tournament, admission: Admission) -> "TournamentFinalized":
        reports = admission.reports()
        require_every_result(tournament, reports, before="finalizing")
        require_a_sound_bracket(tournament, reports)
        return replace(self, rows=final_rows(tournament, reports))

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        revision = Revision(len(tournament.revisions) + 1, stamp.seq, stamp.recorded_at)
        tournament.revisions.append(revision)
        tournament.final, tournament.final_rows = True, self.rows
        return Step("Final standings are stored in the log.", f"The standings are final, revision {revision.revision}.")


@dataclass(frozen=True)
class TournamentReopened(Event[Tournament]):
    """Opens a final tournament to changes. Finalizing again makes the next revision."""

    kind = "tournament_reopened"
    needs_reason = True
    voidable = False
    reopens = True

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        if not tournament.final:
            raise Refusal("not_final", "The tournament is open already.")
        tournament.final, tournament.final_rows = False, ()
        return Step("Earlier revisions stay in the log.", "The tournament is reopened.")
