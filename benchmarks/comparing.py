"""Comparing fairly on a machine whose speed drifts: the contenders take turns, and ratios are taken turn by turn."""

import gc
import time
from statistics import median

TURNS = 7


def interleaved(contenders, turns=TURNS):
    """What each contender returned at each turn, by name. A first turn warms up, and is not counted."""
    names, results = list(contenders), {name: [] for name in contenders}
    for turn in range(turns + 1):
        for name in names if turn % 2 else reversed(names):
            results[name].append(contenders[name]())
    return {name: found[1:] for name, found in results.items()}


def timing(work, *arguments, clock=time.perf_counter):
    """A contender that returns its seconds."""

    def timed():
        gc.collect()
        started = clock()
        work(*arguments)
        return clock() - started

    return timed


def ratio(ours, theirs):
    return median(one / other for one, other in zip(ours, theirs, strict=True))


def times(found):
    return f"{found:.{2 if found < 20 else 0}f}×"
