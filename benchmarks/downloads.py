"""The public sheets of names in each script, as a reader waits for them: from asking a real server to the last byte."""

from functools import partial
from itertools import product
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.alphabets import SCRIPTS, random_letters
from benchmarks.comparing import interleaved, ratio, times
from benchmarks.fields import Field
from benchmarks.hosting import serving

SHEETS = {"Pairings": "rounds/1/pairings.pdf", "Bracket": "bracket.pdf", "Standings": "standings.pdf"}
TURNS = 15


def measure():
    """Every download is of another tournament, with other names, so that no cache of lines can help it."""
    random = Random(0)
    for sheet, path in SHEETS.items():
        fields = {script: [] for script in SCRIPTS}
        for number, (script, _) in enumerate(product(SCRIPTS, range(1 + TURNS))):
            fields[script].append(_before_its_final(f"cut-{number}", partial(random_letters, script, 200, random)))
        with serving([field.writer for each in fields.values() for field in each], "SQLite", "--workers=1") as server:
            seconds = interleaved(
                {script: partial(_download, server, iter(each), path) for script, each in fields.items()}, TURNS
            )
        for script, found in seconds.items():
            against_latin = times(ratio(found, seconds["Latin"]))
            yield f"{sheet} from a server: {script}, random", f"{median(found) * 1000:.1f} ms ({against_latin})"


def _before_its_final(tournament, new_name):
    return Field(8, tournament, name_of=lambda _: new_name().strip(), swiss_rounds=1, cut_size=8).played_on_paper(3)


def _download(server, fields, path):
    tournament = next(fields).path
    assert server.send("GET", f"{tournament}/standings").status == 200  # loading it would dilute the ratio
    started = perf_counter()
    assert server.send("GET", f"{tournament}/{path}", token=None).status == 200
    return perf_counter() - started
