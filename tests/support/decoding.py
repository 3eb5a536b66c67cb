"""Seeing how much of a log is read."""

from contextlib import contextmanager

from service.events import codec


@contextmanager
def entries_read(monkeypatch):
    """The match of each entry that is decoded meanwhile."""
    matches, decode = [], codec.decode

    def noting(*arguments):
        matches.append((entry := decode(*arguments)).match)
        return entry

    with monkeypatch.context() as patch:
        patch.setattr(codec, "decode", noting)
        yield matches
