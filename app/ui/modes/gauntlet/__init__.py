"""The Daily Gauntlet in the window."""
