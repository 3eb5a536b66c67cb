"""The log: entries, their encoding, the hash chain, corrections and the store. It knows no game."""
