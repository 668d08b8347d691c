"""The frame that the puzzles share: the puzzle book and the toy box."""
