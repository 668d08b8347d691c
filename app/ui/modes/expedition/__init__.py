"""Expeditions in the window."""
