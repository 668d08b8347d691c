"""Maze Runner: find the way out, seeing only the room that you stand in."""

from app.arcade.maze_runner.engine import MazeRunner

ENGINE = MazeRunner()
