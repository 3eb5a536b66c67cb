"""The battalion battle's pages."""
