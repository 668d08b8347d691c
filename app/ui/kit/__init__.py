"""The widgets and painting helpers that every screen is built from."""
