"""Changing a tournament's format."""

from collections.abc import Iterator
from dataclasses import dataclass

from service.domain.event import Event, Explanation, Metadata, Step
from service.domain.refusals import Refusal
from service.domain.words import listed
from service.games.odyssey.rules.forces.check import check_force
from service.games.odyssey.rules.formats.checking import contradictions
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.formats.index import FormatChoice
from service.games.odyssey.rules.formats.wording import changes_between
from service.games.odyssey.rules.scenarios.index import BUILT_IN, spec_of
from service.games.odyssey.rules.tournament.players import ForceSubmitted
from service.games.odyssey.rules.tournament.results import OdysseyAdmission
from service.games.odyssey.rules.tournament.state import Tournament

RULE = "Once round 1 is paired, only the clock and the scenarios not yet played can change."


@dataclass(frozen=True)
class FormatChanged(Event[Tournament]):
    """Replaces the format. Once round 1 is paired, only the clock and the scenarios not yet played may differ, and a
    round keeps those that it was paired with. A stored list whose verdict changes gets a new `force_submitted`."""

    kind = "format_changed"
    example = {"format": {"name": "Short rounds", "clock": {"play": 45}}}
    needs_reason = True
    voidable = False
    rules_fields = ("format",)

    format: FormatChoice

    def apply(self, tournament: Tournament, meta: Metadata) -> Explanation:
        before, after = tournament.format, require_playable(self.format)
        if tournament.rounds and (fixed := fixed_parts_changed(before, after)):
            raise Refusal("format_fixed", f"This would change {listed(fixed)}. {RULE}")
        for round_ in tournament.rounds:
            played = tournament.scenario_of(round_)
            is_kept = played.id in (*after.scenario, *BUILT_IN)
            if is_kept and spec_of(after, played.id) not in (played, spec_of(before, played.id)):
                raise Refusal("scenario_played", f"{played.title} was paired for {round_.name}. {RULE}")
        tournament.format = after

        def words() -> Step:
            changes = "\n".join(changes_between(before, after)) or "The sheet of rules reads as it did."
            return Step(RULE, changes + tournament.clock_kept())

        return words

    def consequences(self, admission: OdysseyAdmission) -> Iterator[ForceSubmitted]:
        tournament = admission.tournament
        for player, entrant in () if tournament.rounds else tournament.players.items():
            if force := entrant.force:
                army = force.army_list()
                if (verdict := check_force(army, self.format.force).verdict) != force.verdict:
                    yield ForceSubmitted.of(player, army, verdict, late=force.late, judged_again=True)


def fixed_parts_changed(before: Format, after: Format) -> list[str]:
    parts = {
        "the rules for lists": before.force != after.force,
        "the deployment limits": before.deployment != after.deployment,
        "the scoring": before.scoring != after.scoring,
    }
    return [part for part, differs in parts.items() if differs]


def require_playable(format_: Format) -> Format:
    """Guards against an import that was not written by the service."""
    for fault in contradictions(format_):
        raise Refusal("format_invalid", f"The format contradicts itself. {fault.detail}")
    return format_
