"""Odyssey 350 lists, and the unit catalogue."""
