"""Checks links and logs. It needs no save."""
