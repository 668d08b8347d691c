"""What the runner knows."""

from msgspec import Struct

from app.arcade.maze_runner.maze import Maze, Room


class Step(Struct, frozen=True):
    """A move, and the room that the runner stood in after it."""

    direction: str
    bumped: bool
    open_sides: tuple[str, ...]
    visited: bool


class Reveal(Struct, frozen=True):
    maze: Maze
    route: tuple[Room, ...]  # the start, then the room after each move


class View(Struct, frozen=True):
    seat: int
    open_sides: tuple[str, ...]
    visited: bool
    moves_used: int
    moves_left: int
    shortest: int  # no secret: it is a quarter of the limit
    first_open_sides: tuple[str, ...]
    history: tuple[Step, ...]
    escaped: bool
    reveal: Reveal | None  # only at the end
