"""Hunts in the window."""
