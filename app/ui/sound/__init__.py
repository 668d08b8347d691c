"""Sound effects, synthesised from data so that the game ships no recordings."""
