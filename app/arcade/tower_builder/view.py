"""What the builder sees, which is everything."""

from typing import Annotated

from msgspec import Struct

from app.arcade.contract import about
from app.arcade.tower_builder.physics import Block, Collapse, Load, Placed


class Choice(Struct, frozen=True):
    """An unused block, and the left edges that it may take."""

    block: Block
    min_x: int
    max_x: int


class Storey(Struct, frozen=True):
    block: Block
    x: int
    y: int  # of its underside
    load: Load  # all that is above it


class Drop(Struct, frozen=True):
    placed: Placed
    collapse: Collapse | None = None


class TowerView(Struct, frozen=True):
    seat: Annotated[int, about("Your seat, from 0")]
    base_width: Annotated[int, about("The base runs from 0 to this")]
    target: Annotated[int, about("The height to reach")]
    blocks: Annotated[tuple[Block, ...], about("All eight, used or not")]
    choices: Annotated[tuple[Choice, ...], about("The unused blocks; none once it is over")]
    tower: Annotated[tuple[Storey, ...], about("From the bottom up")]
    base_load: Annotated[Load, about("All that stands on the base")]
    height: Annotated[int, about("The tower's height now")]
    best_height: Annotated[int, about("The greatest height that stood")]
    collapses: Annotated[int, about("How many there have been")]
    collapses_left: Annotated[int, about("The game ends when this is 0")]
    history: Annotated[tuple[Drop, ...], about("Each placement, and what fell")]
    over: Annotated[bool, about("Whether the game has ended")]
    solved: Annotated[bool, about("Whether the target was reached")]
