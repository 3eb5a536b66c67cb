"""Cuts a line of text into runs, each in one script, one direction and one font."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from reports.text.clusters import clusters
from reports.text.direction import RIGHT_TO_LEFT, bidi_class, left_to_right
from reports.text.fallback import body_font
from reports.text.font import UNITS_PER_EM
from reports.text.remembering import remembered
from reports.text.words import Run, plain_run, script_of, set_word


@dataclass(slots=True)
class Line:
    text: str
    runs: list[Run]  # from left to right
    width: float  # in ems

    def length(self) -> int:
        return len(self.text)


@remembered(200_000, Line.length)
def typeset(text: str, bold: bool = False) -> Line:
    if text.isascii() and text.isprintable():
        runs = [plain_run(body_font(bold=bold), text)]
    else:
        runs = []
        for stretch, right_to_left in left_to_right(clusters(text)):
            start = len(runs)
            for _, word in groupby(stretch, script_of):
                place = start if right_to_left else len(runs)
                runs[place:place] = set_word[tuple(word), right_to_left, bold].runs
    return Line(text, runs, sum([run.width for run in runs]) / UNITS_PER_EM)


def offsets(pieces: Sequence[str], bold: bool) -> list[float]:
    """The width in ems before each cluster, and of them all. A line cut from them may differ a little at its ends."""
    advances = [0]
    for _, group in groupby(pieces, script_of):
        word = tuple(group)
        advances += set_word[word, bidi_class(word[0]) in RIGHT_TO_LEFT, bold].advances
    before = list(accumulate(advances))
    return [before[start] / UNITS_PER_EM for start in accumulate(map(len, pieces), initial=0)]
