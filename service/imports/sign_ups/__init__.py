"""Sign-up sheets, of which only the names are kept."""
