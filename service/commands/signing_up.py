"""Registering the players of a sign-up sheet."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.labels import club_key
from service.domain.players import PlayerRegistered
from service.domain.refusals import Refusal
from service.domain.tournament import Player
from service.domain.words import listed, spelling
from service.events.entry import Submission
from service.imports.sign_ups.reading import SignUp, SignUpSheet, SkippedRow


@dataclass(frozen=True)
class Registered:
    players: Sequence[object]  # the views of all on the sheet, new or not
    newcomers: Sequence[SignUp]
    skipped: Sequence[SkippedRow]


def register_sheet(
    service: Service, caller: Caller, tournament: str, sheet: SignUpSheet, *, dry_run: bool, reviewed: bool = False
) -> Registered:
    """A sheet that is sent again, edited or not, registers only its newcomers.

    If it is `reviewed`, a person is shown who is taken to be registered already, so nobody can be lost to a namesake.
    """

    def work(writer: Writer) -> Registered:
        present, removed = dict(writer.state.tournament.players), dict(writer.state.tournament.removed)
        known = _matched(sheet.players, [*present.values(), *removed.values()])
        if not reviewed:
            _refuse_namesakes([each.name for each in known if known[each].id in present], sheet, present)
        ids, skipped = [], list(sheet.skipped)
        free_ids = _free_ids(present.keys() | removed.keys())
        for sign_up in sheet.players:
            if (player := known.get(sign_up)) is None:
                ids.append(next(free_ids))
                writer.submit(Submission(PlayerRegistered(ids[-1], sign_up.name, sign_up.club)))
            else:
                ids.append(player.id)
                skipped.append(SkippedRow(sign_up.row, _why_known(sign_up, player, was_removed=player.id in removed)))
        players, view = writer.state.tournament.players, writer.state.ruleset.player_view
        newcomers = [sign_up for sign_up in sheet.players if sign_up not in known]
        return Registered([view(players[each]) for each in ids if each in players], newcomers, sorted(skipped))

    return service.write(caller, tournament, work, dry_run=dry_run)


def _free_ids(taken: Collection[str]) -> Iterator[str]:
    """Counted, so that an id says nothing of a name, and a dry run shows the ids that will be given."""
    return (each for number in count(len(taken) + 1) if (each := f"entrant-{number}") not in taken)


def _matched(sign_ups: Sequence[SignUp], entrants: Sequence[Player]) -> dict[SignUp, Player]:
    """A player answers for one row, so a second Dave on the sheet is a second player. Clubs tell which is which."""
    of_one_club = _matched_by(club_key, (each for each in sign_ups if each.club), entrants)
    found = {entrant.id for entrant in of_one_club.values()}
    return of_one_club | _matched_by(
        lambda _: None,
        (each for each in sign_ups if each not in of_one_club),
        (each for each in entrants if each.id not in found),
    )


def _matched_by(
    key: Callable[[str | None], object], sign_ups: Iterable[SignUp], entrants: Iterable[Player]
) -> dict[SignUp, Player]:
    """By name, and the `key` of the club."""
    rows = defaultdict(list)
    for sign_up in sign_ups:
        rows[spelling(sign_up.name), key(sign_up.club)].append(sign_up)
    known = {}
    for entrant in entrants:
        club = key(entrant.club)
        if free := rows[spelling(entrant.registered_as), club] or rows[spelling(entrant.name), club]:
            known[free.pop(0)] = entrant
    return known


def _why_known(sign_up: SignUp, player: Player, *, was_removed: bool) -> str:
    if was_removed:
        return f"{sign_up.name} was registered, and then removed. To enter them again, add them singly."
    known = f"{sign_up.name} is already registered{f', as {player.label}' * (player.label != sign_up.name)}."
    if sign_up.club and club_key(sign_up.club) != club_key(player.club):
        return f"{known} Their club is not changed to {sign_up.club}."
    return known


def _refuse_namesakes(repeats: Sequence[str], sheet: SignUpSheet, entrants: Collection[str]) -> None:
    if 0 < 2 * len(repeats) < min(len(sheet.players), len(entrants)):
        raise Refusal(
            "name_taken",
            f"The sheet is mostly new, but repeats {listed(repeats)}, who may be registered already or a namesake. "
            "Take those rows out, and register any namesake singly.",
        )
