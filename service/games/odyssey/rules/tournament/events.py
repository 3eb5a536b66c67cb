"""All that can be stored in a tournament itself, after its creation."""

from service.domain.finalizing import TournamentFinalized, TournamentReopened
from service.domain.players import ClubChanged, PlayerRegistered, PlayerRemoved, PlayerRenamed
from service.domain.ruleset import Kinds
from service.domain.titles import AwardGiven, TournamentRenamed
from service.games.odyssey.rules.tournament.adjustments import LateArrivalSeated, PlayersSwapped
from service.games.odyssey.rules.tournament.cancelling import RoundCancelled, RoundRestored
from service.games.odyssey.rules.tournament.check_in import PlayerCheckedIn
from service.games.odyssey.rules.tournament.creating import SettingsChanged
from service.games.odyssey.rules.tournament.format_changes import FormatChanged
from service.games.odyssey.rules.tournament.penalties import PenaltyIssued, PlayerBarred
from service.games.odyssey.rules.tournament.players import ForceSubmitted, PlayerDropped, PlayerRejoined, TableReserved
from service.games.odyssey.rules.tournament.rounds import RoundPaired
from service.games.odyssey.rules.tournament.timekeeping import ClockPaused, ClockResumed, ClockStarted, ExtraTimeGranted

TOURNAMENT_EVENTS: Kinds = (
    PlayerDropped,
    PlayerRejoined,
    PlayerCheckedIn,
    PlayerRenamed,
    ClubChanged,
    PlayerRemoved,
    TableReserved,
    PenaltyIssued,
    PlayerBarred,
    PlayersSwapped,
    LateArrivalSeated,
    RoundCancelled,
    RoundRestored,
    ClockStarted,
    ClockPaused,
    ClockResumed,
    ExtraTimeGranted,
    SettingsChanged,
    FormatChanged,
    TournamentRenamed,
    AwardGiven,
    TournamentFinalized,
    TournamentReopened,
)
SETUP_EVENTS: Kinds = (PlayerRegistered, ForceSubmitted, RoundPaired)
