"""Bring Your Own Game: the manifest that describes every card."""
