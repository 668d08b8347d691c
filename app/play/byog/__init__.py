"""Bring Your Own Game: planning imports, and tools for makers."""
