"""Gamr's own widgets, shared by several screens."""
