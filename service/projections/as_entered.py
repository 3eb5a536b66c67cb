"""Words for an entry that no longer fits. The rules have none for what they refuse, but it fitted when stored."""

from service.domain.event import explained
from service.domain.refusals import Refusal
from service.domain.state import State
from service.events.corrections import is_correction
from service.projections.fold import apply_or_ignore
from service.projections.stream import Stream

# Each correction means folding again. Past this many, entries are only named, so that no log is slow to tell.
MOST_FOLDS = 100


def texts_as_entered(stream: Stream[State]) -> dict[int, str]:
    """By seq, for the entries that do not count. It takes them in the order that they were stored."""
    wanted = (stream.refusals.keys() | stream.timeline.voided_by.keys()) & {*stream.timeline.order}
    then, texts, folds, is_folded = Stream(stream.blank), {}, 0, True
    for entry in stream.timeline.entries.values():
        if entry.seq in wanted and folds < MOST_FOLDS:
            folds, is_folded = folds + (not is_folded or entry.before is not None), True
            outcome = apply_or_ignore(then.state_before(entry), entry)
            if not isinstance(outcome, Refusal):
                texts[entry.seq] = explained(outcome).text
        then.evolve(entry)
        is_folded = is_folded and not is_correction(entry)
    return texts
