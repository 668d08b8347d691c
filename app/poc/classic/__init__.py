"""The rulebook's one-on-one battle."""
