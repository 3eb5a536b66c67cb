"""One tournament: players, rounds and standings."""
