"""Force construction: what a player may bring."""
