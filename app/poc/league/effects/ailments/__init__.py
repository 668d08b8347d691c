"""Statuses that a fighter would rather not have."""
