"""Seeded random streams, canonical JSON and errors."""
