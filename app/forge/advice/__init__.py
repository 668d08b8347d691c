"""Help before forging. None of it decides a card, so it may change freely."""
