"""Verifying, backing up, restoring and repairing a save."""
