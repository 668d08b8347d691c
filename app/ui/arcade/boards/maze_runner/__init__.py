"""Maze Runner's page of the puzzle book: one lamplit room, and squared paper to draw on."""
