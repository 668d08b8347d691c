"""The window, and what reaches it from outside."""
