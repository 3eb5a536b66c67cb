"""One game, from its armies to its result."""
