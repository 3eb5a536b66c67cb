"""Checking JSON against the dataclasses, for requests and for uploaded lists alike."""
