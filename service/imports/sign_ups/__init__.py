"""Sign-up sheets, of which only the names and clubs are kept."""
