"""A battalion battle on paper and in a terminal."""
