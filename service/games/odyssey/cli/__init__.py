"""Odyssey 350's commands."""
