"""Changing the latest round without disturbing the tables in play."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, about, recorded
from service.domain.refusals import Refusal
from service.domain.views import Status
from service.domain.words import listed
from service.games.odyssey.rules.tournament.results import OdysseyAdmission, standing_result
from service.games.odyssey.rules.tournament.rounds import check_round
from service.games.odyssey.rules.tournament.schedule import Pairing, Round, Stage
from service.games.odyssey.rules.tournament.seating import Pair, by_the_organiser, seated, swapped
from service.games.odyssey.rules.tournament.state import Tournament


@dataclass(frozen=True)
class Reseating:
    withdrawn: tuple[Id, ...] = ()
    matches: tuple[Pairing, ...] = ()
    bye_reasons: dict[Id, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Adjustment(Event[Tournament]):
    voidable = False

    reseating: Reseating | None = recorded(None)

    @abstractmethod
    def rearrange(self, tournament: Tournament, round_: Round) -> tuple[list[Pairing], list[Pair], dict[str, str]]:
        """The matches to withdraw, the pairs to seat, and the byes as they will be."""

    def admit(self, tournament: Tournament, admission: OdysseyAdmission) -> Self:
        round_ = tournament.latest_round
        if round_.stage is Stage.CUT:
            raise Refusal(
                "bracket_fixed", "The bracket decides who meets in the cut. Cancel the round to pair it afresh."
            )
        withdrawn, pairs, byes = self.rearrange(tournament, round_)
        for pairing in withdrawn:
            if standing_result(tournament, admission.results(), pairing.id).status is not Status.PENDING:
                raise Refusal(
                    "table_in_play", f"Table {pairing.table} is in play or has a result, and is not disturbed."
                )
        occupied = {pairing.table for pairing in round_.matches if pairing not in withdrawn}
        matches = seated(tournament, round_.number, pairs, occupied)
        return replace(self, reseating=Reseating(tuple(pairing.id for pairing in withdrawn), matches, byes))

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        before, change = tournament.latest_round, self.reseating or Reseating()
        kept = [pairing for pairing in before.matches if pairing.id not in change.withdrawn]
        matches = tuple(sorted((*kept, *change.matches), key=lambda pairing: pairing.table))
        round_ = replace(before, matches=matches, byes=tuple(change.bye_reasons), bye_reasons=change.bye_reasons)
        check_round(tournament, round_, new=change.matches)
        tournament.rounds[-1] = round_
        tournament.withdraw(pairing.id for pairing in before.matches if pairing.id in change.withdrawn)
        tournament.seat(round_, change.matches)
        return Step(
            "Only tables that have not begun are changed.",
            f"Round {round_.number} is adjusted. {_describe(tournament, change)}",
            change.withdrawn,
        )


def _describe(tournament: Tournament, change: Reseating) -> str:
    tables = (tournament.fixtures[pairing.id] for pairing in change.matches)
    byes = listed(tournament.players[player].label for player in change.bye_reasons) or "nobody"
    return " ".join([*(f"Table {t.number}: {' against '.join(t.names.values())}." for t in tables), f"Bye: {byes}."])


@dataclass(frozen=True, kw_only=True)
class PlayersSwapped(Adjustment):
    """Two players change places in the latest round. One may have the bye, or no place yet. Their tables must not
    have begun, and get new match ids."""

    kind = "players_swapped"
    example = {"players": ["ada", "cy"]}

    players: tuple[Id, Id]

    def rearrange(self, tournament: Tournament, round_: Round) -> tuple[list[Pairing], list[Pair], dict[str, str]]:
        one, other = self.players
        for leaving, arriving in ((one, other), (other, one)):
            tournament.player(leaving)
            if leaving in round_.players:
                tournament.require_active(arriving)
        if self._place(round_, one) == self._place(round_, other):
            raise Refusal("nothing_to_swap", "These two are in the same place, so swapping them would change nothing.")

        tables = [pairing for pairing in round_.matches if {one, other} & {*pairing.players}]
        pairs = [Pair(pairing.players, pairing.why) for pairing in tables]
        return tables, *swapped(tournament, pairs, round_.bye_reasons, self.players)

    @staticmethod
    def _place(round_: Round, player: str) -> Pairing | bool:
        return round_.pairing_of(player) or player in round_.byes


@dataclass(frozen=True, kw_only=True)
class LateArrivalSeated(Adjustment):
    """A player who missed the pairing of the latest round takes on the one with the bye, at a new table. Two who both
    have a bye can be seated together, by naming the `opponent`."""

    kind = "late_arrival_seated"
    example = {"player": "di"}

    player: Id
    opponent: Annotated[Id | None, about("Another late arrival, or one of several with a bye.")] = None

    def rearrange(self, tournament: Tournament, round_: Round) -> tuple[list[Pairing], list[Pair], dict[str, str]]:
        name = tournament.require_active(self.player).label
        opponent = self.opponent or next(filter(tournament.is_active, round_.byes), None)
        if round_.pairing_of(self.player) or (self.player in round_.byes and not self.opponent):
            raise Refusal("already_seated", f"{name} has a place in round {round_.number} already.")
        if opponent is None:
            raise Refusal(
                "no_bye", f"Nobody has a bye. Name another late arrival as opponent, or let {name} start next round."
            )
        rival, advice = tournament.require_active(opponent).label, "Choose a player who has a bye or no table."
        if opponent == self.player:
            raise Refusal("already_seated", f"{name} cannot be their own opponent. {advice}")
        if pairing := round_.pairing_of(opponent):
            raise Refusal("already_seated", f"{rival} is at table {pairing.table} already. {advice}")
        byes = {player: why for player, why in round_.bye_reasons.items() if player not in (opponent, self.player)}
        return [], [by_the_organiser(tournament, (opponent, self.player), "Late arrival")], byes
