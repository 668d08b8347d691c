"""Cups in the window."""
