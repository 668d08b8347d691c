"""What the builder sees, which is everything."""

from msgspec import Struct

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
    seat: int
    base_width: int
    target: int
    blocks: tuple[Block, ...]  # all eight
    choices: tuple[Choice, ...]  # none once the game is over
    tower: tuple[Storey, ...]  # from the bottom up
    base_load: Load
    height: int
    best_height: int
    collapses: int
    collapses_left: int
    history: tuple[Drop, ...]
    over: bool
    solved: bool
