"""Runs the child process, and takes no more from it than the limits allow."""

import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Timer
from typing import Literal

from service.imports import limits
from service.imports.extraction import child
from service.imports.faults import over_limit, unreadable


def extract(kind: Literal["workbook", "pdf"], content: bytes, *, damaged: str, too_large: str) -> bytes:
    """What the child prints for the file. `damaged` and `too_large` word the two refusals."""
    caps = (limits.EXTRACTION_MEMORY, limits.EXTRACTION_CPU_SECONDS)
    command = [sys.executable, "-P", child.__file__, kind, *map(str, caps)]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as process:
        assert process.stdin
        assert process.stdout
        deadline = Timer(limits.EXTRACTION_SECONDS, process.kill)
        deadline.start()
        try:
            with suppress(OSError), process.stdin:  # if the child has died, its exit status says why
                process.stdin.write(content)
            output = process.stdout.read(limits.EXTRACTED_BYTES + 1)
            if len(output) > limits.EXTRACTED_BYTES:
                raise over_limit(too_large)
            status = process.wait()
        finally:
            deadline.cancel()
            process.kill()
    if status:
        raise unreadable(damaged) if status == child.DAMAGED else over_limit(too_large)
    return output
