"""Odyssey 350's sheets."""
