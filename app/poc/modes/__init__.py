"""The reasons to fight."""
