"""Gamr: an offline collector battler where the creatures are video games."""

__version__ = "2.0.0"
