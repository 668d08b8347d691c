"""Maze Runner's page of the puzzle book: one lamplit room, and squared paper to draw on."""

from app.ui.arcade.boards.maze_runner.board import MazeRunnerBoard

BOARD = MazeRunnerBoard
