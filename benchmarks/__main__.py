"""python -m benchmarks [NAME ...]"""

import os
import platform
import sys
from importlib import import_module

from service.settings import collect_garbage_rarely

BENCHMARKS = (
    "appends",
    "flatness",
    "formats",
    "memory",
    "replays",
    "polling",
    "feeds",
    "stalls",
    "webhooks",
    "pairings",
    "printouts",
    "sites",
    "scripts",
    "downloads",
    "growth",
)

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
collect_garbage_rarely()  # as the command does, and here for every contender
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or BENCHMARKS:
    for work, figure in import_module(f"benchmarks.{name}").measure():
        print(f"{work:<59} {figure}", flush=True)
