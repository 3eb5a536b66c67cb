"""The hash chain. docs/log-format.md describes the same bytes for other programs."""

from hashlib import sha256

from msgspec import Struct

ORIGIN = "0" * 64  # what the first entry follows

_HASH_OPENS, _HASH_CLOSES = ',"hash":"', '"}'
_HASH_MEMBER_LENGTH = len(_HASH_OPENS) + len(ORIGIN) + len(_HASH_CLOSES)


class StoredEntry(Struct, frozen=True, gc=False):
    """An entry as it is stored: its JSON text, and the SHA-256 of that text."""

    body: str
    hash: str

    @classmethod
    def hashed(cls, body: str) -> "StoredEntry":
        return cls(body, sha256(body.encode()).hexdigest())

    @classmethod
    def from_line(cls, line: str) -> "StoredEntry | None":
        member = line[-_HASH_MEMBER_LENGTH:]
        if not (member.startswith(_HASH_OPENS) and member.endswith(_HASH_CLOSES)):
            return None
        return cls(line[:-_HASH_MEMBER_LENGTH] + "}", member[len(_HASH_OPENS) : -len(_HASH_CLOSES)])

    @property
    def is_intact(self) -> bool:
        return sha256(self.body.encode()).hexdigest() == self.hash

    @property
    def line(self) -> str:
        """The text with its hash as the last member."""
        return self.body[:-1] + _HASH_OPENS + self.hash + _HASH_CLOSES
