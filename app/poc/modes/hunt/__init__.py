"""Hunts: follow the tracks to a wild game."""
