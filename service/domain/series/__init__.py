"""For games without rounds: matches are arranged one at a time, between two or more sides, and may be drawn."""
