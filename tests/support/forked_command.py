"""A `warledger` for shell scripts and pipes that starts at once. Each call is a fork, with the caller's own streams."""

import json
import os
import socket
import socketserver
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.forking import COMMAND, Fork
from tests.support.receivers import until

_CALLER = """#!{python} -IS
import json, os, socket, sys

with socket.socket(socket.AF_UNIX) as forks:
    forks.connect({address!r})
    socket.send_fds(forks, [json.dumps([sys.argv, os.getcwd(), dict(os.environ)]).encode() + b"\\n"], [0, 1, 2])
    sys.exit(forks.recv(1)[0])
"""


@contextmanager
def forked_command():
    """Yields its path, in a folder of its own."""
    with TemporaryDirectory() as name:  # pytest's folders can be too deep for a socket's address
        command, address, log = (Path(name) / each for each in ("warledger", "socket", "log"))
        command.write_text(_CALLER.format(python=sys.executable, address=str(address)))
        command.chmod(0o700)
        forks = Fork(f"from {__name__} import serve; serve({str(address)!r})", [], dict(os.environ), log)
        try:
            until(lambda: log.read_text() == "listening\n")
            yield command
        finally:
            forks.kill()


def serve(address):
    with _Forks(address, _Call) as forks:
        print("listening", flush=True)
        forks.serve_forever()


class _Forks(socketserver.ForkingMixIn, socketserver.UnixStreamServer):
    pass


class _Call(socketserver.StreamRequestHandler):
    def handle(self):
        first, streams, _, _ = socket.recv_fds(self.request, 1, 3)
        sys.argv, folder, variables = json.loads(first + self.rfile.readline())
        sys.stdin, sys.stdout, sys.stderr = map(os.fdopen, streams, "rww")
        os.dup2(sys.stdout.fileno(), 1)  # for /dev/stdout
        os.chdir(folder)
        os.environ.update(variables)
        try:
            exec(COMMAND, {})
        except SystemExit as ended:
            sys.stdout.flush()
            sys.stderr.flush()
            self.wfile.write(bytes([ended.code]))
