"""Odyssey 350's pages."""
