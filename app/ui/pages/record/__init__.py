"""The player's record."""
