"""A published round, which is a fact: no correction or replay changes it."""

from dataclasses import dataclass

from service.rules.event import Event, Stamp, Step
from service.rules.odyssey.scenarios.catalogue import SCENARIO_NAMED
from service.rules.odyssey.tournament.schedule import Round
from service.rules.odyssey.tournament.state import Tournament
from service.rules.refusals import Refusal


@dataclass(frozen=True)
class RoundPaired(Event[Tournament]):
    kind = "round_paired"
    voidable = False

    round: Round

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        # Whether the round was due is settled when it is planned. These checks depend on nothing that can be voided.
        round_, players = self.round, self.round.players
        for player in players:
            tournament.player(player)
        new_ids = {pairing.id for pairing in round_.matches} - tournament.fixtures.keys()
        if (
            round_.number != len(tournament.rounds) + 1
            or round_.scenario not in SCENARIO_NAMED
            or len(set(players)) < len(players)
            or len(new_ids) < len(round_.matches)
        ):
            raise Refusal("round_invalid", f"Round {round_.number} does not follow from the rounds before it.")
        if not tournament.rounds:
            tournament.field_size = len(players)
        tournament.rounds.append(round_)
        tournament.seat(round_, round_.matches)
        return Step(
            "A published pairing never changes by itself.",
            f"Round {round_.number} is paired: {SCENARIO_NAMED[round_.scenario].title}.",
        )
