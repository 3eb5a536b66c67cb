"""Putting an action into a match's log, and leading a judge to replace a deployment rather than enter another.

A deployment that is simply entered again lands after the play that needs it, and none of that play counts.
"""

from flask import url_for

from service.domain.event import Payload
from service.events.corrections import Timeline
from service.events.entry import Entry
from service.games.odyssey.rules.match.action import MatchAction
from service.games.odyssey.rules.match.deployment import DeploymentDeclared
from service.games.odyssey.state import TableContext
from service.games.odyssey.web.result_form import MATCH_EVENTS
from service.web.event_forms import Advice
from service.web.forms import Values, event_from


def insertion(values: Values, context: TableContext) -> list[Payload]:
    """The action, after a void of whatever it replaces: for a deployment, also one that was entered again."""
    action, timeline = event_from(MATCH_EVENTS, values), context.timeline
    if "replace" not in values:
        return [action]
    replaced = [] if values.get("before", type=int) in timeline.voided_by else [action.get("before")]
    if action.get("type") == DeploymentDeclared.kind:
        replaced += [
            entry.seq
            for entry in timeline.counted()
            if _deployer(entry) == action.get("player", "") and entry.seq not in replaced
        ]
    return [*({"type": "event_voided", "target": seq, "reason": action.get("reason")} for seq in replaced), action]


def replace_instead(values: Values, context: TableContext) -> Advice | None:
    timeline = context.timeline
    target = next((entry for entry in timeline.counted() if entry.seq == values.get("target", type=int)), None)
    if not (target and _deployer(target) and _is_played_on(timeline, target)):
        return None
    return Advice(
        "Without this deployment nothing that was scored after it counts, and deploying again does not bring it back.",
        "Replace the deployment instead",
        url_for("audit.insert", match=context.state.fixture.id, seq=target.seq, replace=1),
    )


def deployments_to_replace(timeline: Timeline) -> list[Entry]:
    """Those that were voided with none in their place, though play followed."""
    voided: dict[str, Entry] = {}
    deployed = set()
    for seq in timeline.order:
        entry, counts = timeline.entries[seq], seq not in timeline.voided_by
        if player := _deployer(entry):
            if counts:
                deployed.add(player)
            else:
                voided[player] = entry
        elif counts and isinstance(entry.event, MatchAction):
            return [entry for player, entry in voided.items() if player not in deployed]
    return []


def _deployer(entry: Entry) -> str | None:
    return entry.event.player if isinstance(entry.event, DeploymentDeclared) else None


def _is_played_on(timeline: Timeline, deployment: Entry) -> bool:
    later = set(timeline.order[timeline.order.index(deployment.seq) :])
    return any(entry.seq in later and isinstance(entry.event, MatchAction) for entry in timeline.counted())
