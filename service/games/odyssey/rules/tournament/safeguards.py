"""What neither an entry nor the voiding of one may do to rounds that have been paired."""

from typing import TYPE_CHECKING

from service.domain.refusals import Refusal
from service.domain.words import listed
from service.games.odyssey.rules.tournament.schedule import plan_for

if TYPE_CHECKING:
    from service.games.odyssey.rules.tournament.state import Tournament


def check_removals(before: "Tournament", after: "Tournament") -> None:
    """A removal cannot be taken back once a round has been paired on the strength of it."""
    if after.removed.keys() == before.removed.keys():
        return
    standing = {pairing.id for round_ in before.rounds for pairing in round_.matches}
    earlier = {pairing.id for round_ in after.rounds[:-1] for pairing in round_.matches}
    reopened = earlier - standing - after.sanctions.keys()
    if reopened or len(after.rounds) != len(before.rounds) or (len(after.rounds) > 1 and after.plan != before.plan):
        latest = max(before.rounds, after.rounds, key=len)[-1]
        raise Refusal(
            "paired_since",
            f"{latest.subject_is} paired by now. Register or remove the player afresh instead.",
        )


def check_attendance(before: "Tournament", after: "Tournament") -> None:
    """Once there is a round, a check-in stands, and whoever has a place in one takes part."""
    for player, entrant in after.players.items() if after.rounds else ():
        if not entrant.checked_in and before.players.get(player, entrant).checked_in:
            raise Refusal(
                "paired_since", f"Round 1 is paired, so {entrant.label}'s check-in stands. Drop them instead."
            )
    for round_ in after.rounds if after.settings.check_in and after.rounds != before.rounds else ():
        placed = dict.fromkeys((*round_.players, *filter(None, round_.slots)))
        if absent := [after.players[player].label for player in placed if not after.takes_part(player)]:
            raise Refusal("not_checked_in", f"Check in {listed(absent)} first, or pair {round_.name} afresh.")


def check_settings(before: "Tournament", after: "Tournament") -> None:
    old, new, paired = before.settings, after.settings, len(after.rounds)
    if paired and new.seed != old.seed:
        raise Refusal("seed_fixed", "The seed has decided lots since round 1 was paired, and can no longer change.")
    if paired and new.check_in != old.check_in:
        raise Refusal("check_in_fixed", "Round 1 is paired, so whether players must check in can no longer change.")
    if (new.swiss_rounds, new.cut_size) == (old.swiss_rounds, old.cut_size):
        return
    wanted = plan_for(after.level, new, after.planned_for)
    if after.cut_rounds and wanted != after.plan:
        raise Refusal("cut_begun", "The cut has begun. Cancel its rounds before changing the tournament's length.")
    if not after.cut_rounds and wanted.swiss_rounds and wanted.swiss_rounds < paired:
        raise Refusal("rounds_paired", f"{paired} rounds have been paired. Cancel the latest before asking for fewer.")
