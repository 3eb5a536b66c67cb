"""The folder in which the workers of one server add up their metrics."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import rmtree
from tempfile import gettempdir, mkdtemp

METRICS_PREFIX = "warledger-metrics-"


@contextmanager
def metrics_shared_between_workers() -> Iterator[None]:
    """The application must be made inside this block."""
    if sys.platform == "win32":  # one process
        yield
    else:
        import fcntl

        # In memory where possible: the workers map these files, and a full disk would kill them.
        root, parent = Path("/dev/shm" if os.access("/dev/shm", os.W_OK) else gettempdir()), os.getpid()
        for folder in root.glob(f"{METRICS_PREFIX}*"):  # a server that was killed leaves its folder, and no lock on it
            with suppress(OSError), (folder / "in-use").open() as marker:
                fcntl.flock(marker, fcntl.LOCK_EX | fcntl.LOCK_NB)
                rmtree(folder)
        folder = Path(mkdtemp(prefix=METRICS_PREFIX, dir=root))
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
        with (folder / "starting").open("w") as marker:
            fcntl.flock(marker, fcntl.LOCK_EX)
            (folder / "starting").rename(folder / "in-use")  # only now, or another server might take it for abandoned
            try:
                yield
            finally:
                if os.getpid() == parent:  # a forked worker leaves through here too
                    rmtree(folder, ignore_errors=True)
