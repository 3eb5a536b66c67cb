"""Choosing which units of a force take the field."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.domain.event import Explanation, Metadata, Step, TableEvent
from service.domain.fields import Id, Whole, about, recorded
from service.domain.players import PlayersOwn
from service.domain.refusals import NotAllowed, Refusal
from service.domain.roles import Role
from service.domain.views import Note
from service.domain.words import counted, listed
from service.games.odyssey.rules.forces.verdict import subject_of
from service.games.odyssey.rules.match.action import Player, refuse_after_the_end
from service.games.odyssey.rules.match.side import DeployedUnit, Side
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.settings import Level
from service.games.odyssey.rules.tournament.results import OdysseyAdmission
from service.games.odyssey.rules.units import PROTOMECH, Card


@dataclass(frozen=True)
class DeploymentDeclared(PlayersOwn, TableEvent[Match]):
    """A player's units for this match. Neither deployment is shown until both are stored."""

    kind = "deployment_declared"
    example = {"player": "ada", "units": ["pike", "mule"]}
    is_secret = True

    player: Player
    units: Annotated[tuple[Id, ...], Meta(max_length=100), about("Ids in the player's force.")]
    commanders: Annotated[tuple[Id, ...], Meta(max_length=100), about("Two of `units`. Head Hunter only.")] = ()
    cards: tuple[Card, ...] = recorded(())
    force_pv: Whole = recorded(0)
    violations: tuple[str, ...] = recorded(())  # the codes of the rules that the force breaks

    def admit(self, match: Match, admission: OdysseyAdmission) -> "DeploymentDeclared":
        name = match.fixture.name_of(self.player)
        tournament = admission.tournament
        force = tournament.player(self.player).force
        if force is None:
            raise Refusal("no_force", f"{name} has no list yet. Ask the organiser to enter it.")
        cards = {card.id: card for card in force.units}
        if unknown := [unit for unit in self.units if unit not in cards]:
            raise Refusal(
                "unit_not_in_force",
                f"{name}'s force lacks {len(unknown)} of the units chosen. Choose again from the list as it is now.",
            )
        if len(set(self.units)) < len(self.units):
            raise Refusal("unit_repeated", "A unit is listed twice in the deployment. List each once.")
        violations = tuple(dict.fromkeys(violation.code for violation in force.verdict.violations))
        if violations and match.fixture.level is not Level.CASUAL:
            _require_a_judges_leave(f"{name}'s force is flagged. {force.verdict.violations[0].detail}", admission)
        deployed = tuple(cards[unit] for unit in self.units)
        return replace(self, cards=deployed, force_pv=force.total_pv, violations=violations)

    def apply(self, match: Match, meta: Metadata) -> Explanation:
        table, limits = match.fixture, match.fixture.deployment
        name = table.name_of(self.player)
        if self.player in match.sides:
            raise Refusal(
                "already_deployed",
                f"{name} has already deployed. To choose again, undo that deployment or call a judge.",
            )
        refuse_after_the_end(match)
        cards = {card.id: DeployedUnit.of(card) for card in self.cards}
        side = Side(self.player, name, cards, self.commanders, self.force_pv, table.half_pv, limits.pv)
        if side.wiped_out:
            raise Refusal("nothing_on_board", f"{name} must deploy at least one unit on the board.")
        broken = list(_broken_limits(table, self.cards))
        if broken and table.level is not Level.CASUAL:
            code, limit, found = broken[0]
            raise Refusal(code, f"A deployment has {limit}, and {name}'s has {found}.")
        match.scenario.check_deployment(side)

        match.sides[self.player] = side
        # Notes are public at once, so they name the limit and not the figure.
        match.notes += [Note(code, f"{name}'s deployment breaks the limit of {limit}.") for code, limit, _ in broken]
        flag = f" The force is flagged for {listed(map(subject_of, self.violations))}." if self.violations else ""
        rule = f"A deployment is at most {limits.pv} PV and {counted(limits.units, 'unit')} of the force."
        return lambda: Step(rule, _announce(match, side) + flag)


def _require_a_judges_leave(flag: str, admission: OdysseyAdmission) -> None:
    if not admission.actor.role.covers(Role.JUDGE):
        raise NotAllowed("judge_needed", f"{flag} Call a judge to declare this deployment, or submit a legal force.")
    if not admission.reason:
        raise Refusal("force_flagged", f"{flag} Give a reason for allowing this deployment, or submit a legal force.")


def _broken_limits(table: Table, cards: Sequence[Card]) -> Iterator[tuple[str, str, str]]:
    pv = sum(card.pv for card in cards)
    protomechs = sum(card.type == PROTOMECH for card in cards)
    if pv > table.deployment.pv:
        yield "deployment_pv", f"at most {table.deployment.pv} PV", f"{pv} PV"
    if len(cards) > table.deployment.units:
        yield "deployment_units", f"at most {counted(table.deployment.units, 'unit')}", str(len(cards))
    if table.protomechs and protomechs not in table.protomechs:
        yield "deployment_protomechs", f"exactly {listed(table.protomechs, 'or')} ProtoMechs", str(protomechs)


def _announce(match: Match, side: Side) -> str:
    text = f"{side.name} deploys {counted(len(side.cards), 'unit')}, {side.deployed_pv} PV"
    if artillery := side.deployed_pv - side.board_pv:
        text += f", of which {artillery} PV of artillery never counts as surviving"
    if side.commanders:
        text += f", led by {listed(side.labels[unit] for unit in side.commanders)}"
    opponent = match.fixture.names[match.fixture.opponent_of(side.player)]
    floor = ", never below 0" if side.board_pv > side.full_mov else ""
    return f"{text}. {opponent}'s MOV starts at {side.mov_conceded} ({side.full_mov} − {side.board_pv}{floor})."
