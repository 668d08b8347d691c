"""Keyboards of any layout, and gamepads, turned into the keys and focus that screens know."""
