"""The Playthrough in the window."""
