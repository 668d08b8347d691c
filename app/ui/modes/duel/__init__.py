"""A live duel's screens."""
