"""A digest of the code that makes projections. Unlike a version number, nobody can forget to raise it."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import service


@cache
def code_version() -> str:
    """Of every file, since a game's rules may be data as well as code."""
    root, digest = Path(service.__file__).parent, sha256()
    for package in ("domain", "events", "projections", "games"):
        for file in sorted((root / package).rglob("*"), key=Path.as_posix):
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.read_bytes())
    return digest.hexdigest()
