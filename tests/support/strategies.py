"""Anything that a table might post, legal or not."""

from hypothesis import strategies as st

from service.games.odyssey.rules.match.action import UnitRef
from service.games.odyssey.rules.match.endings import ForfeitCause, MatchForfeited, RollOffWon
from service.games.odyssey.rules.match.losses import UnitCrippled, UnitDestroyed
from service.games.odyssey.rules.scenarios.bunkers import BunkerDemolished, BunkerHit
from service.games.odyssey.rules.scenarios.capture_the_flag import FlagCaptured
from service.games.odyssey.rules.scenarios.domination import ObjectiveClaimed, ObjectiveContested
from service.games.odyssey.rules.scenarios.head_hunter import MarkerRetrieved
from service.games.odyssey.rules.scenarios.index import BUILT_IN
from service.games.odyssey.rules.scenarios.king_of_the_hill import HillMeasured
from service.games.odyssey.rules.scenarios.overrun import UnitInZone, Zone, ZonesMeasured
from service.games.odyssey.rules.scenarios.point_capture import Point, PointCaptured
from tests.support.armies import ADA, BO, END_PHASE, OWNER, TIME, marked

players = st.sampled_from(["ada", "bo"])
units = st.sampled_from(f"{ADA} {BO}".split())
some_units = st.lists(units, max_size=5)
one_to_three = st.integers(1, 3)

losses = st.one_of(
    units.map(lambda name: UnitDestroyed(OWNER[name], name)),
    units.map(lambda name: UnitCrippled(OWNER[name], name)),
    st.builds(marked, units, armor=st.integers(0, 5), structure=st.none() | st.integers(0, 5)),
)
OBJECTIVES = {
    "bunkers": st.builds(BunkerHit, players, one_to_three, st.integers(1, 25))
    | st.builds(BunkerDemolished, players, one_to_three, units),
    "capture_the_flag": st.builds(FlagCaptured, players, one_to_three),
    "domination": st.builds(ObjectiveClaimed, players, st.integers(1, 5))
    | st.builds(ObjectiveContested, st.integers(1, 5)),
    "king_of_the_hill": some_units.map(lambda names: HillMeasured(tuple(UnitRef(OWNER[name], name) for name in names))),
    "stand_up_fight": losses,
    "overrun": st.lists(
        st.builds(
            lambda name, side, zone: UnitInZone(OWNER[name], name, side, zone), units, players, st.sampled_from(Zone)
        ),
        max_size=5,
    ).map(lambda places: ZonesMeasured(tuple(places))),
    "head_hunter": st.builds(MarkerRetrieved, players, units),
    "point_capture": st.builds(PointCaptured, players, st.sampled_from(Point)),
}
endings = st.one_of(
    st.just(TIME), st.builds(RollOffWon, players), st.builds(MatchForfeited, players, st.sampled_from(ForfeitCause))
)
scenarios = st.sampled_from(list(BUILT_IN))


def actions(scenario):
    """Mostly play, so that matches run for a while before they end."""
    weighted = [*[losses] * 6, *[OBJECTIVES[scenario]] * 8, *[st.just(END_PHASE)] * 4, endings]
    return st.sampled_from(weighted).flatmap(lambda strategy: strategy)
