"""Many games played without a save, to measure the rules."""
