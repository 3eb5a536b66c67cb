"""One run at a time writes a site into a folder."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

if sys.platform != "win32":
    import fcntl

BUSY = "Nothing was published, since another run is publishing there. Try again when it has finished"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be. The lock ends with the process, so a run that is killed leaves none behind."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            if sys.platform == "win32":  # it cannot lock a folder, but deletes such a file once that is closed
                held.callback(os.close, os.open(folder / ".warledger-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY))
            else:
                held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, FileExistsError) as error:
            raise OSError(error.errno, BUSY, str(folder)) from None
        yield
