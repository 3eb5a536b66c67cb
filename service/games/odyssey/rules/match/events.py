"""All that can be stored in a match."""

from service.domain.ruleset import Kinds
from service.games.odyssey.rules.match.contests import ContestDismissed, ResultContested
from service.games.odyssey.rules.match.deployment import DeploymentDeclared
from service.games.odyssey.rules.match.disputes import DisputeClosed, DisputeKeptOpen, ReportKept
from service.games.odyssey.rules.match.endings import MatchForfeited, RollOffWon, TimeExpired, TurnEnded
from service.games.odyssey.rules.match.losses import UnitCrippled, UnitDamaged, UnitDestroyed
from service.games.odyssey.rules.match.reports import ResultReported
from service.games.odyssey.rules.match.slips import ResultRuled, SlipSubmitted
from service.games.odyssey.rules.scenarios.index import ACTIONS

MATCH_EVENTS: Kinds = (
    DeploymentDeclared,
    UnitDamaged,
    UnitCrippled,
    UnitDestroyed,
    *ACTIONS,
    TurnEnded,
    TimeExpired,
    RollOffWon,
    MatchForfeited,
    SlipSubmitted,
    ResultRuled,
    ResultReported,
    ResultContested,
    ContestDismissed,
)
FOLLOW_UP_EVENTS: Kinds = (DisputeKeptOpen, DisputeClosed, ReportKept)
