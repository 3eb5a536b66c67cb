"""A tournament's public pages as static files."""
