"""Setting up an Odyssey 350 tournament: creating it, and adding players and rounds."""

from dataclasses import dataclass, field, replace
from secrets import randbelow, token_hex
from typing import Annotated, Generic, Literal, TypeVar

from service.commands.access import Caller
from service.commands.lookups import view_of
from service.commands.service import Service
from service.commands.writer import Writer
from service.events.entry import Submission
from service.rules.fields import Id, Name, about
from service.rules.odyssey.ruleset import ODYSSEY
from service.rules.odyssey.settings import RULESET, Level, SettingsChoice
from service.rules.odyssey.tournament.founding import TournamentCreated
from service.rules.odyssey.tournament.planning import RoundRequest, plan_round
from service.rules.odyssey.tournament.players import PlayerRegistered
from service.rules.odyssey.tournament.rounds import RoundPaired
from service.rules.odyssey.tournament.schedule import Round
from service.rules.odyssey.tournament.views import PlayerView, TournamentView
from service.rules.refusals import Refusal

V = TypeVar("V")

ChosenId = Annotated[Id | None, about("Choose one, and a retry is stored once. Left out, the service picks.")]


@dataclass(frozen=True)
class Made(Generic[V]):
    view: V
    is_new: bool


@dataclass(frozen=True, kw_only=True)
class NewTournament:
    id: ChosenId = None
    name: Name
    ruleset: Literal["odyssey-350"] = RULESET
    level: Level = Level.COMPETITION
    settings: SettingsChoice = field(default_factory=SettingsChoice)


@dataclass(frozen=True, kw_only=True)
class NewPlayer:
    id: ChosenId = None
    name: Name


def create_tournament(service: Service, caller: Caller, new: NewTournament) -> Made[TournamentView]:
    event = TournamentCreated(name=new.name, ruleset=new.ruleset, level=new.level, settings=new.settings)
    with service.founding(caller, new.id or token_hex(4), ODYSSEY) as writer:
        ledger = writer.ledger
        if ledger.head.seq == 0:
            writer.submit(Submission(replace(event, drawn_seed=randbelow(2**53))))
        elif new.id is None or ledger.founding.event != event:
            raise Refusal(
                "id_taken", f"The id '{ledger.head.tournament}' belongs to another tournament. Choose another."
            )
        return Made(view_of(ledger, caller), is_new=bool(writer.rows))


def register_player(service: Service, caller: Caller, tournament: str, new: NewPlayer) -> Made[PlayerView]:
    player = new.id or token_hex(4)

    def decide(writer: Writer) -> Made[PlayerView]:
        known = writer.ledger.tournament.players.get(new.id)
        if known is None or known.registered_as != new.name:
            writer.submit(Submission(PlayerRegistered(player, new.name)))
        return Made(PlayerView.of(writer.ledger.tournament.players[player]), is_new=bool(writer.rows))

    return service.write(caller, tournament, decide)


def pair_round(
    service: Service,
    caller: Caller,
    tournament: str,
    request: RoundRequest,
    *,
    dry_run: bool = False,
    expected_version: int | None = None,
) -> Round:
    def decide(writer: Writer) -> Round:
        writer.require_open()
        if expected_version not in (None, writer.ledger.head.seq):
            raise Refusal(
                "stale_version", "Something was entered since that preview. Check this one, and publish again."
            )
        round_ = plan_round(writer.ledger.tournament, writer.ledger.reports(), request)
        writer.submit(Submission(RoundPaired(round_)))
        return round_

    return service.write(caller, tournament, decide, dry_run=dry_run)
