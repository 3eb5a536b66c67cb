"""python -m benchmarks [NAME ...]"""

import os
import platform
import sys

from benchmarks import appends, pairings, replays

BENCHMARKS = {"appends": appends, "replays": replays, "pairings": pairings}

if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or BENCHMARKS:
    for work, figure in BENCHMARKS[name].measure():
        print(f"{work:<52}{figure}", flush=True)
