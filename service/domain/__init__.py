"""The rules of each game. Pure: no web framework, no SQL, no clock and no global random."""
