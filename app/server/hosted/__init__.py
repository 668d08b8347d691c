"""The one table that a window hosts for friends, over TLS."""
