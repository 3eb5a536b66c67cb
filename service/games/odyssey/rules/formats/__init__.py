"""Formats: the rules of an event, as a document that its log holds."""
