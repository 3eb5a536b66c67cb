"""A demo tournament, played through the real commands from seeded dice. Every player and unit in it is invented."""
