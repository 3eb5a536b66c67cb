"""mypy knows what a state holds, in a game's own code and in code that serves every game."""

import subprocess
import sys
from pathlib import Path

MISTAKES = """
from service.games.odyssey.rules.tournament.results import OdysseyAdmission
from service.games.odyssey.state import OdysseyState
from service.projections.state import TournamentState

def mistakes(shared: TournamentState, own: OdysseyState, admission: OdysseyAdmission) -> None:
    own.tournament.cut_rounds
    shared.tournament.cut_rounds
    own.tournament.no_such_thing()
    own.match("r1-t1").no_such_thing()
    own.results()["r1-t1"].no_such_thing()
    own.standings().no_such_thing()
    admission.tournament.no_such_thing()
"""


def test_asking_a_state_for_what_it_does_not_have_is_a_type_error(tmp_path):
    options = [
        "--config-file=",
        "--follow-imports=silent",
        "--no-site-packages",
        f"--cache-dir={tmp_path}",
        "-c",
        MISTAKES,
    ]
    root = Path(__file__).parents[2]
    mypy = subprocess.run([sys.executable, "-m", "mypy", *options], cwd=root, capture_output=True, text=True)
    faulted = [int(line.split(":")[1]) for line in mypy.stdout.splitlines() if line.endswith("[attr-defined]")]
    assert faulted == [8, 9, 10, 11, 12, 13], mypy.stdout + mypy.stderr
