"""Whether an entry may be written at all, whatever the game's rules then make of it."""

from service.commands import limits
from service.commands.access import Caller
from service.commands.own_matches import require_at_table
from service.commands.undo import require_undoable
from service.domain.event import AnyEvent
from service.domain.players import PlayerRegistered
from service.domain.refusals import NotAllowed, Refusal
from service.domain.roles import Actor, Role
from service.events.corrections import EventVoided
from service.events.entry import Submission
from service.projections.state import TournamentState


def require_permitted(state: TournamentState, caller: Caller, submission: Submission, match: str | None) -> Actor:
    if not submission.event.reopens:
        require_open(state)
    if match is not None and state.tournament.fixtures[match].withdrawn:
        raise Refusal("match_withdrawn", "This match was withdrawn, and takes no more entries. Check the pairings.")
    actor = _authorise(state, caller, submission, match)
    if match is not None:
        _require_room(state.match_stream(match).version, submission, actor)
    return actor


def require_open(state: TournamentState) -> None:
    if state.tournament.final:
        raise Refusal("tournament_final", "The tournament is final. The organiser can reopen it.")


def _authorise(state: TournamentState, caller: Caller, submission: Submission, match: str | None) -> Actor:
    tournament, event = state.head.tournament, submission.event
    player = caller.player_in(tournament)
    if match is not None and not caller.holds(Role.JUDGE, tournament):
        if player:
            require_at_table(state, player, match)
            if state.match(match).is_closed_to_players and not event.outlasts_round:
                raise NotAllowed("role_needed", "The result is in, so only a judge can change this match.")
        if not (event.outlasts_round or state.tournament.is_current(match)):
            raise NotAllowed(
                "role_needed", "This match is closed, as a later one has been paired. Only a judge can change it."
            )
    if submission.before is not None:
        caller.require(Role.JUDGE, tournament, "Inserting an action")
    if not isinstance(event, EventVoided):
        return caller.require(_role_for(event, caller, tournament), tournament, f"Posting {event.kind}")
    if match is not None and not caller.holds(Role.JUDGE, tournament):
        actor = caller.require(Role.PLAYER if player else Role.SCORER, tournament)
        require_undoable(state.match_stream(match), actor, event.target_seq, any_turn=caller.undoes_any_turn)
        return actor
    caller.require(Role.JUDGE, tournament, "Voiding an entry")
    timeline = state.stream(match).timeline
    subject = timeline.subject_of(timeline.earlier(event.target_seq)).event
    needed = subject.role if subject.voidable and subject.role.covers(event.role) else event.role
    return caller.require(needed, tournament, f"Voiding {subject.kind}")


def _role_for(event: AnyEvent, caller: Caller, tournament: str) -> Role:
    if player := caller.player_in(tournament):
        if event.is_open_to(player):
            return Role.PLAYER
        if event.is_open_to(getattr(event, "player", player)):
            raise NotAllowed("role_needed", "A player can do that only for themselves. A judge can do it for anyone.")
    if isinstance(event, PlayerRegistered) and caller.holds(Role.INVITATION, tournament):
        return Role.INVITATION
    return event.role


def _require_room(entries: int, submission: Submission, actor: Actor) -> None:
    if not actor.role.covers(Role.JUDGE) and entries >= limits.MATCH_ENTRIES_FOR_SCORERS:
        raise Refusal(
            "match_full", f"This match has {entries:,} entries, and takes no more from the table. Call a judge."
        )
    if submission.event.is_action and entries >= limits.MATCH_ENTRIES_FOR_ACTIONS:
        raise Refusal(
            "match_full", f"This match has {entries:,} entries, and takes no more actions. A judge can rule on it."
        )
