"""Odyssey 350, a tournament format for BattleTech: Alpha Strike. docs/odyssey.md gives the rulings."""
