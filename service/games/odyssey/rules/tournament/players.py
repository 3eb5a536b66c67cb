"""Players arriving, leaving, and handing in their forces."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, Name, about, recorded
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.words import counted
from service.games.odyssey.rules.forces.check import check_force
from service.games.odyssey.rules.forces.evidence import ArmyList, Evidence
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.forces.verdict import Verdict
from service.games.odyssey.rules.tournament.entrants import Force, PlayerStatus
from service.games.odyssey.rules.tournament.results import OdysseyAdmission, open_matches_of
from service.games.odyssey.rules.tournament.schedule import TableNumber
from service.games.odyssey.rules.tournament.state import Sanction, Tournament
from service.games.odyssey.rules.units import Card


@dataclass(frozen=True)
class ForceSubmitted(PlayersOwn, Event[Tournament]):
    kind = "force_submitted"
    voidable = False

    units: tuple[Card, ...]
    faction: Name | None = None
    era: Name | None = None
    verdict: Verdict | None = None  # left out, the force is checked on its cards alone
    late: bool = False
    evidence: Evidence | None = None
    judged_again: bool = False  # the player's last list, after a change of format

    @classmethod
    def of(cls, player: str, army: ArmyList, verdict: Verdict, *, late: bool, judged_again: bool = False) -> Self:
        return cls(player, army.cards, army.faction, army.era, verdict, late, army.evidence, judged_again)

    def admit(self, tournament: Tournament, admission: OdysseyAdmission) -> "ForceSubmitted":
        if self.verdict:
            return self
        army = ArmyList.of(Muster(self.units, self.faction, self.era))
        return replace(self, verdict=check_force(army, tournament.format.force).verdict, evidence=army.evidence)

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        entrant, verdict = tournament.player(self.player), self.verdict or Verdict()
        version = len(entrant.forces) + 1
        handed_in = entrant.force.submitted_at if entrant.force and self.judged_again else meta.recorded_at
        force = Force(
            self.faction, self.era, self.units, verdict, self.late, version, meta.seq, handed_in, self.evidence
        )
        tournament.update(self.player, forces=(*entrant.forces, force))
        if self.judged_again:
            found = counted(len(verdict.violations), "violation") if verdict.violations else "no violation"
            return Step("A new format judges every list again.", f"{entrant.label}'s list is judged again: {found}.")
        text = f"{entrant.label} submits {counted(len(self.units), 'unit')}, {force.total_pv} PV"
        if verdict.violations:
            text += f", with {counted(len(verdict.violations), 'violation')}"
        return Step("A new force changes no deployment already declared.", f"{text}{', late' * self.late}.")


@dataclass(frozen=True)
class PlayerDropped(PlayersOwn, Event[Tournament]):
    """A player leaves. They keep their results and rank, and an open Swiss match stays open. In the cut, their
    opponent walks over."""

    kind = "player_dropped"
    example = {"player": "bo"}
    role = Role.JUDGE

    walkovers: tuple[Id, ...] = recorded(())

    def admit(self, tournament: Tournament, admission: OdysseyAdmission) -> "PlayerDropped":
        if not tournament.cut_rounds:
            return self
        still_open = open_matches_of(tournament, admission.results(), self.player)
        first_cut_round = tournament.cut_rounds[0].number
        return replace(self, walkovers=tuple(m for m in still_open if tournament.fixtures[m].round >= first_cut_round))

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        entrant = tournament.player(self.player)
        if entrant.status is not PlayerStatus.ACTIVE:
            raise Refusal("not_active", f"{entrant.label} is {entrant.status} already.")
        tournament.update(self.player, status=PlayerStatus.DROPPED)
        tournament.impose(Sanction(meta.seq, self.player, "drops out of the cut", is_walkover=True), self.walkovers)
        return Step("A dropped player keeps their results and rank.", f"{entrant.label} drops.", self.walkovers)


@dataclass(frozen=True)
class PlayerRejoined(Event[Tournament]):
    """A dropped player comes back, and is paired again from the next round."""

    kind = "player_rejoined"
    example = {"player": "bo"}
    role = Role.JUDGE

    player: Id

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        entrant = tournament.player(self.player)
        if entrant.status is not PlayerStatus.DROPPED:
            raise Refusal("not_dropped", f"Only a dropped player can rejoin, and {entrant.label} is {entrant.status}.")
        tournament.update(self.player, status=PlayerStatus.ACTIVE)
        return Step("A player has no result in the rounds missed.", f"{entrant.label} rejoins.")


@dataclass(frozen=True)
class TableReserved(Event[Tournament]):
    """A player who needs a fixed table gets it from the next pairing on. Nobody else is seated there,
    unless the cut goes on without them. It never affects whom they play."""

    kind = "table_reserved"
    example = {"player": "bo", "table": 1}

    player: Id
    table: Annotated[TableNumber | None, about("Null gives it up.")]

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        entrant = tournament.player(self.player)
        for other in tournament.players.values():
            if self.table and other.reserved_table == self.table and other is not entrant:
                raise Refusal(
                    "table_taken", f"Table {self.table} is reserved for {other.label}. Choose another, or free it."
                )
        tournament.update(self.player, reserved_table=self.table)
        return Step(
            "Of two reserved tables, the lower is used.",
            f"{entrant.label} has {f'table {self.table}' if self.table else 'no fixed table'}.",
        )
