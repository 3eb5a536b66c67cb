"""Warledger: an event-sourced scoring service for tabletop wargame tournaments."""
