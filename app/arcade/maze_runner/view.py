"""What the runner knows."""

from typing import Annotated

from msgspec import Struct

from app.arcade.contract import about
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
    seat: Annotated[int, about("Your seat, from 0")]
    open_sides: Annotated[tuple[str, ...], about("The ways out of this room")]
    visited: Annotated[bool, about("Whether you have stood here before")]
    moves_used: Annotated[int, about("Bumps count too")]
    moves_left: Annotated[int, about("The game is lost when this is 0")]
    shortest: Annotated[int, about("The shortest way out, a quarter of the limit")]
    first_open_sides: Annotated[tuple[str, ...], about("The ways out of the first room")]
    history: Annotated[tuple[Step, ...], about("Each move, and the room after it")]
    escaped: Annotated[bool, about("Whether you found the exit")]
    reveal: Annotated[Reveal | None, about("The maze and your route; null until the end")]
