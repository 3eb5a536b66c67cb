"""Sheets full of each script, beside the same sheets with as much Latin. Each is measured in a process of its own."""

import gc
import re
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from random import Random

from benchmarks.alphabets import SCRIPTS, prose, random_letters
from reports.audit import render_audit
from reports.audit_view import StoryLine
from reports.bracket import render_bracket
from reports.pairings import render_pairings
from reports.slips import render_slips
from reports.standings import render_standings
from service.settings import collect_garbage_rarely
from tests.reports.samples import audit, bracket, pairings, slips, standings

TURNS = 3


def _audit(texts):
    story = tuple(StoryLine(seq, "The result is ruled.", reason, struck=False) for seq, reason in enumerate(texts))
    return audit(story=story)


SHEETS = {  # how to make it and print it, and the number and length of its texts
    "Audit sheet, 10 reasons": (_audit, render_audit, 10, 2000),
    "Audit sheet, 20 reasons": (_audit, render_audit, 20, 2000),
    "Pairings, 8 names": (pairings, render_pairings, 8, 200),
    "Slips, 8 names": (slips, render_slips, 8, 200),
    "Standings, 8 names": (standings, render_standings, 8, 200),
    "Bracket, 8 names": (bracket, render_bracket, 8, 200),
}


def measure():
    for sheet, write in product(SHEETS, (prose, random_letters)):
        scripts = [script for script, (_, gap) in SCRIPTS.items() if gap or write is random_letters]
        found = {script: _in_a_new_process(sheet, script, write) for script in scripts}
        for script, (first, later, megabytes) in found.items():
            _, latin, latin_megabytes = found["Latin"]
            yield (
                f"{sheet}: {script}, {'prose' if write is prose else 'random'}",
                f"{later:.3f} s of CPU ({later / latin:.1f}×), {first:.2f} s the first time, "
                f"{megabytes:.0f} MB ({megabytes / latin_megabytes:.1f}×)",
            )


def _in_a_new_process(*case):
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_cost, *case).result()


def _cost(sheet, script, write):
    """The first sheet also opens the fonts. Each later one has new text, so that no cache of lines can help it."""
    import_module("service.app")  # so that memory starts from what a worker holds
    collect_garbage_rarely()
    make, render, count, length = SHEETS[sheet]
    random, seconds = Random(0), []
    for _ in range(1 + TURNS):
        view = make([write(script, length, random) for _ in range(count)])
        gc.collect()
        started = time.process_time()
        render(view)
        seconds.append(time.process_time() - started)
    return seconds[0], min(seconds[1:]), _peak_megabytes()


def _peak_megabytes():
    """Not from getrusage, which starts at the size of the process that began this one."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6
