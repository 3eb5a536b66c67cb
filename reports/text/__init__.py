"""Turns plain text in any script into measured runs of glyphs. Nothing here knows about pages."""
