"""Issuing a penalty. The form asks for a round, so that no match of another player can be chosen."""

from marshmallow import ValidationError

from service.domain.event import Payload
from service.games.odyssey.rules.tournament.entrants import Offence
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued
from service.games.odyssey.state import OdysseyContext
from service.games.odyssey.web import choices
from service.web.event_forms import EventForm
from service.web.forms import Input, Values, payload_of

OFFENCES = {
    Offence.SLOW_PLAY_WARNING: "Slow-play warning (disqualifies after a game loss for slow play)",
    Offence.GAME_LOSS: "Game loss (one match)",
    Offence.INVALID_LIST: "Invalid list (loses every match so far, and plays on)",
    Offence.TAMPERING: "Tampering (loses every match and bye, and is disqualified)",
    Offence.MISCONDUCT: "Misconduct (disqualified; finished results stand)",
}
CAUSES = [("slow_play", "Slow play"), ("other", "Something else")]


def _inputs(context: OdysseyContext) -> list[Input]:
    tournament = context.tournament
    rounds = [(round_.number, round_.title) for round_ in reversed(tournament.rounds)]
    offences = [(offence, words) for offence, words in OFFENCES.items() if rounds or offence is not Offence.GAME_LOSS]
    hint = "Left empty, it is the player's latest match."
    of_a_game_loss = [
        Input("round", "For a game loss: which round", "select", rounds, hint=hint, required=False),
        Input("cause", "For a game loss: why", "select", CAUSES, required=False),
    ]
    return [choices.player(tournament), Input("offence", "Offence", "select", offences), *of_a_game_loss * bool(rounds)]


def _events(values: Values, context: OdysseyContext) -> list[Payload]:
    tournament = context.tournament
    event = payload_of(PenaltyIssued, values)
    if event.get("offence") != Offence.GAME_LOSS:
        if needless := [name for name in ("round", "cause") if values.get(name)]:
            raise ValidationError({name: ["This is only for a game loss. Leave it empty."] for name in needless})
        return [event]
    if "cause" not in event:  # slow play counts toward disqualification, so it is never assumed here
        raise ValidationError({"cause": ["Say whether it is for slow play."]})
    number = values.get("round", type=int)
    played = tournament.matches_of(event.get("player", ""))
    matches = [match for match in played if number in (None, tournament.fixtures[match].round)]
    if not matches:
        raise ValidationError({"round": [f"That player has no match{' in this round' * bool(played)} to lose."]})
    return [event | {"match": matches[-1]}]


PENALTY = EventForm(
    "Issue a penalty", "It can be voided later, from the log.", "The penalty is issued.", _inputs, events=_events
)
