"""Army lists, a file a format."""
