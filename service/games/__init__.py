"""The games. Each is a folder, and is listed here."""
