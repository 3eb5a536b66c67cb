"""Registering the players of a sign-up sheet."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.players import PlayerRegistered
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.tournament import Player
from service.domain.words import listed, spelling
from service.events.entry import Submission
from service.imports.sign_ups.reading import SignUp, SignUpSheet, SkippedRow, read_sign_ups


@dataclass(frozen=True)
class Registered:
    players: Sequence[object]  # the views of all on the sheet, new or not
    newcomers: Sequence[SignUp]
    skipped: Sequence[SkippedRow]


def import_players(
    service: Service, caller: Caller, tournament: str, content: bytes, encoding: str | None, *, dry_run: bool
) -> Registered:
    caller.require(Role.ORGANISER, tournament, "Registering players")
    return register_sheet(service, caller, tournament, read_sign_ups(content, encoding), dry_run=dry_run)


def register_sheet(
    service: Service, caller: Caller, tournament: str, sheet: SignUpSheet, *, dry_run: bool, reviewed: bool = False
) -> Registered:
    """A sheet that is sent again, edited or not, registers only its newcomers.

    If it is `reviewed`, a person is shown who is taken to be registered already, so nobody can be lost to a namesake.
    """
    digest = sha256("\n".join(name for _, name in sheet.players).encode()).hexdigest()[:8]

    def work(writer: Writer) -> Registered:
        present, removed = dict(writer.state.tournament.players), dict(writer.state.tournament.removed)
        known = _matched(sheet.players, [*present.values(), *removed.values()])
        if not reviewed:
            _refuse_namesakes([each.name for each in known if known[each].id in present], sheet, present)
        ids, skipped = [], list(sheet.skipped)
        for position, sign_up in enumerate(sheet.players, 1):
            if (player := known.get(sign_up)) is None:
                choices = (f"{digest}-{position}" + f"-{n}" * (n > 1) for n in count(1))
                ids.append(next(each for each in choices if each not in present and each not in removed))
                writer.submit(Submission(PlayerRegistered(ids[-1], sign_up.name)))
            else:
                ids.append(player.id)
                skipped.append(SkippedRow(sign_up.row, _why_known(sign_up, player, was_removed=player.id in removed)))
        players, view = writer.state.tournament.players, writer.state.ruleset.player_view
        newcomers = [sign_up for sign_up in sheet.players if sign_up not in known]
        return Registered([view(players[each]) for each in ids if each in players], newcomers, sorted(skipped))

    return service.write(caller, tournament, work, dry_run=dry_run)


def _matched(sign_ups: Iterable[SignUp], entrants: Iterable[Player]) -> dict[SignUp, Player]:
    """A player answers for one row, so a second Dave on the sheet is a second player."""
    by_name = defaultdict(list)
    for sign_up in sign_ups:
        by_name[spelling(sign_up.name)].append(sign_up)
    known = {}
    for entrant in entrants:
        if free := by_name[spelling(entrant.registered_as)] or by_name[spelling(entrant.name)]:
            known[free.pop(0)] = entrant
    return known


def _why_known(sign_up: SignUp, player: Player, *, was_removed: bool) -> str:
    if was_removed:
        return f"{sign_up.name} was registered, and then removed. To enter them again, add them singly."
    return f"{sign_up.name} is already registered{f', as {player.label}' * (player.label != sign_up.name)}."


def _refuse_namesakes(repeats: Sequence[str], sheet: SignUpSheet, entrants: Collection[str]) -> None:
    if 0 < 2 * len(repeats) < min(len(sheet.players), len(entrants)):
        raise Refusal(
            "name_taken",
            f"The sheet is mostly new, but repeats {listed(repeats)}, who may be registered already or a namesake. "
            "Take those rows out, and register any namesake singly.",
        )
