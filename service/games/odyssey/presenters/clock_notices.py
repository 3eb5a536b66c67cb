"""What the feed says of the round's clock, and of a table's own."""

from collections.abc import Iterator

from service.domain.words import counted
from service.events.entry import Entry
from service.games.odyssey.rules.tournament.clock import Clock, Phase, Reading
from service.games.odyssey.rules.tournament.state import Tournament
from service.projections.notices import ClockData, ClockNotice


def clock_notices(before: Tournament, after: Tournament, entry: Entry) -> Iterator[ClockNotice]:
    """A round that is brought back may have its clock running already."""
    for round_ in after.rounds:
        clock = after.clocks[round_.number]
        was = before.clocks.get(round_.number) or Clock(clock.rules, clock.paired_at)
        if was == clock:
            continue
        tables = {pairing.id: pairing.table for pairing in round_.matches}
        for match in (None, *tables):
            if _set_for(was, match) != _set_for(clock, match):
                then, now = was.read(entry.recorded_at, match), clock.read(entry.recorded_at, match)
                table = tables[match] if match else None
                whose = f"table {table} in {round_.name}" if match else round_.name
                data = ClockData(
                    round_.number, match, table, now.phase.value, now.paused, now.seconds_left, now.extra_minutes
                )
                text = f"The clock of {whose} {_change(then, now)}{_left(now)}."
                yield ClockNotice(entry.seq, entry.recorded_at, text, "clock_changed", data)


def _set_for(clock: Clock, match: str | None) -> object:
    """All that was done to the round's clock, or to one table's apart from it."""
    switches = [switch for switch in clock.switches if switch.match == match]
    return switches, [grant for grant in clock.extra_time if grant[0] == match] if match else clock.started_at


def _change(then: Reading, now: Reading) -> str:
    if now.extra_minutes > then.extra_minutes:
        return f"gets {counted(now.extra_minutes - then.extra_minutes, 'minute')} more"
    if now.paused != then.paused and now.phase is not Phase.NOT_STARTED:
        return "is paused" if now.paused else "runs again"
    if (then.phase is Phase.NOT_STARTED) != (now.phase is Phase.NOT_STARTED):
        return "starts" if then.phase is Phase.NOT_STARTED else "is reset"
    return "is changed"


def _left(reading: Reading) -> str:
    phase = {Phase.SET_UP: "set-up", Phase.PLAY: "play"}.get(reading.phase)
    return f", with {reading.seconds_left // 60}:{reading.seconds_left % 60:02} of {phase} left" if phase else ""
