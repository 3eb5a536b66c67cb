"""Creating a tournament of any game, and registering its players."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from hashlib import sha256
from secrets import token_hex
from typing import Annotated, Any

from service.commands.access import Caller
from service.commands.lookups import view_of
from service.commands.service import Service
from service.commands.writer import Writer
from service.events.entry import Submission
from service.imports.sign_ups import read_names
from service.rules.fields import Id, Name, about
from service.rules.players import PlayerRegistered
from service.rules.refusals import Refusal
from service.rules.registry import RULESETS
from service.rules.roles import Role
from service.rules.tournament import Player
from service.rules.words import listed, spelling

ChosenId = Annotated[Id | None, about("Choose one, and a retry is stored once. Left out, the service picks.")]


@dataclass(frozen=True)
class Made:
    view: Any
    is_new: bool


@dataclass(frozen=True)
class NewTournament:
    id: str | None
    founding: Any  # a ruleset's founding event


@dataclass(frozen=True, kw_only=True)
class NewPlayer:
    id: ChosenId = None
    name: Name


def create_tournament(service: Service, caller: Caller, new: NewTournament) -> Made:
    with service.founding(caller, new.id or token_hex(4), RULESETS[new.founding.ruleset]) as writer:
        ledger = writer.ledger
        if ledger.head.seq == 0:
            writer.submit(Submission(new.founding))
        elif new.id is None or ledger.founding.event != new.founding:
            raise Refusal(
                "id_taken", f"The id '{ledger.head.tournament}' belongs to another tournament. Choose another."
            )
        return Made(view_of(ledger, caller), is_new=bool(writer.rows))


def register_player(service: Service, caller: Caller, tournament: str, new: NewPlayer) -> Made:
    player = new.id or token_hex(4)

    def decide(writer: Writer) -> Made:
        known = writer.ledger.tournament.players.get(new.id)
        if known is None or known.registered_as != new.name:
            writer.submit(Submission(PlayerRegistered(player, new.name)))
        return Made(
            writer.ledger.ruleset.player_view(writer.ledger.tournament.players[player]), is_new=bool(writer.rows)
        )

    return service.write(caller, tournament, decide)


def import_players(service: Service, caller: Caller, tournament: str, content: bytes) -> list[Any]:
    """A sheet that is sent again, edited or not, registers only its newcomers."""
    caller.require(Role.ORGANISER, tournament, "Registering players")
    names = read_names(content)
    sheet = sha256("\n".join(names).encode()).hexdigest()[:8]

    def decide(writer: Writer) -> list[Any]:
        ids = _already_registered(names, writer.ledger.tournament.players.values())
        for row, name in enumerate(names):
            if row not in ids:
                ids[row] = f"{sheet}-{row + 1}"
                writer.submit(Submission(PlayerRegistered(ids[row], name)))
        return [
            writer.ledger.ruleset.player_view(writer.ledger.tournament.players[ids[row]]) for row in range(len(names))
        ]

    return service.write(caller, tournament, decide)


def _already_registered(names: Sequence[str], entrants: Collection[Player]) -> dict[int, str]:
    """Ids by row. A player answers for one row, so a second Dave on the sheet is a second player."""
    rows = defaultdict(list)
    for row, name in enumerate(names):
        rows[spelling(name)].append(row)
    ids = {}
    for entrant in entrants:
        if free := rows[spelling(entrant.registered_as)] or rows[spelling(entrant.name)]:
            ids[free.pop(0)] = entrant.id
    if 0 < 2 * len(ids) < min(len(names), len(entrants)):
        raise Refusal(
            "name_taken",
            f"The sheet is mostly new, but repeats {listed(names[row] for row in ids)}, who may be registered already "
            "or a namesake. Take those rows out, and register any namesake singly.",
        )
    return ids
