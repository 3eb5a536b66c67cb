"""A phone marks one unit at a time, and the log takes whole measurements. They are put together here, from what is
stored, so that two phones never overwrite each other's marks."""

from dataclasses import replace

from service.events.entry import Submission
from service.games.odyssey.rules.match.action import UnitRef
from service.games.odyssey.rules.match.endings import TimeExpired, TurnEnded
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.king_of_the_hill import HillMeasured, KingOfTheHill
from service.games.odyssey.rules.scenarios.overrun import UnitInZone, ZonesMeasured
from service.games.odyssey.web.origin import MarkOrigin, played
from service.projections.stream import Stream

MEASUREMENTS = (HillMeasured, ZonesMeasured)


def by_unit(measurement: HillMeasured | ZonesMeasured) -> dict[str, UnitRef]:
    return {_unit(ref): ref for ref in measurement.units}


def completed(stream: Stream[Match], tap: Submission, origin: MarkOrigin) -> list[Submission]:
    """What a tap stores."""
    event, match = tap.event, stream.state
    if origin.moved and isinstance(event, MEASUREMENTS):
        others = [ref for ref in _standing(stream) if _unit(ref) != origin.moved]
        if isinstance(event, ZonesMeasured):
            in_zones = [ref for ref in others if isinstance(ref, UnitInZone)]
            return [replace(tap, event=ZonesMeasured((*in_zones, *event.units)))]
        return [replace(tap, event=HillMeasured((*others, *event.units)))]
    # The hill's marks stay on screen from turn to turn, but the rules want them measured in each.
    is_end_phase = origin.phone and isinstance(event, TurnEnded | TimeExpired) and origin.turn >= match.turn
    has_lapsed = isinstance(match.scenario, KingOfTheHill) and match.scenario.occupants is None
    if is_end_phase and has_lapsed and (units := _standing(stream)):
        return [Submission(HillMeasured(units), id=tap.id and f"{tap.id}-hill"), tap]
    return [tap]


def _unit(ref: UnitRef) -> str:
    return f"{ref.owner}/{ref.unit}"


def _standing(stream: Stream[Match]) -> tuple[UnitRef, ...]:
    measured = [entry.event.units for _, entry in played(stream) if isinstance(entry.event, MEASUREMENTS)]
    return measured[-1] if measured else ()
