import os
import re
import signal
from pathlib import Path

from tests.support.forking import ForkedServer
from tests.support.processes import Server
from tests.support.receivers import until


def test_workers_share_out_the_processors_and_a_new_one_takes_over_a_share(sqlite_url, tmp_path, linux):
    allowed = sorted(os.sched_getaffinity(0))
    shares = sorted([allowed[0::2], allowed[1::2] or allowed])

    def are_shared(without=None):
        workers = server.pids()[1:]
        return without not in workers and sorted(sorted(os.sched_getaffinity(pid)) for pid in workers) == shares

    with ForkedServer(sqlite_url, tmp_path, "--workers", "2") as server:
        assert until(are_shared)
        for _ in range(2):
            youngest = max(server.pids()[1:])
            os.kill(youngest, signal.SIGKILL)
            assert until(lambda gone=youngest: are_shared(without=gone))


def test_a_worker_s_threads_have_no_heaps_of_their_own(sqlite_url, tmp_path, linux):
    with Server(sqlite_url, tmp_path, "--workers", "1") as server:
        regions = Path(f"/proc/{server.pids()[1]}/maps").read_text()
    # glibc reserves 64 MB of addresses for each.
    reserved = [int(end, 16) - int(start, 16) for start, end in re.findall(r"(\w+)-(\w+) ---p", regions)]
    assert max(reserved, default=0) < 32 * 2**20
