"""The multi-player battalion battle."""
