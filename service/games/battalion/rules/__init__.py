"""The multi-player battalion battle: two sides, three tables and one turn counter."""
