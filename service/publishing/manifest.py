"""The list of a site's files, which tells them from any others in their folder. `sha256sum --check` reads it."""

import re
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import NamedTuple

NAME = "warledger-files.txt"

# No path that fits leads out of the folder, whoever has edited the list.
_LINE = re.compile(r"([0-9a-f]{64})  ((?:[\w-]+/)*[\w-]+\.\w+)", re.ASCII)


class ListedFile(NamedTuple):
    path: str
    digest: str

    @classmethod
    def of(cls, path: str, content: bytes) -> "ListedFile":
        return cls(path, sha256(content).hexdigest())


def lines_for(files: Mapping[str, bytes]) -> set[ListedFile]:
    return {ListedFile.of(path, content) for path, content in files.items()}


def written(lines: Iterable[ListedFile]) -> bytes:
    return "".join(f"{line.digest}  {line.path}\n" for line in sorted(lines)).encode()


def read(content: bytes) -> set[ListedFile] | None:
    """None if it is not such a list."""
    found = [_LINE.fullmatch(line) for line in content.decode(errors="replace").splitlines()]
    return {ListedFile(each[2], each[1]) for each in found if each} if all(found) else None
