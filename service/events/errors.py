"""What can be wrong with a log, or with the place where it is kept."""


class DamagedLog(Exception):
    """A log that cannot be trusted or read, from entry `seq` on. In an export, that is also its line."""

    def __init__(self, seq: int, problem: str) -> None:
        super().__init__(f"Entry {seq} (line {seq} of an export) {problem}")
        self.seq, self.problem = seq, problem


class UnusableDatabase(Exception):
    """The database cannot be opened, or is not one that this version understands."""


class DamagedDatabase(UnusableDatabase):
    """Its file is not what SQLite wrote."""


class Unavailable(Exception):
    """The database cannot be used just now. The transaction was stored whole or not at all."""
