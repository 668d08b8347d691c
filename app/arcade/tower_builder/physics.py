"""What stands and what falls. Centres are counted in half units, so every check is exact."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

BASE_WIDTH = 6


class Block(Struct, frozen=True):
    id: str
    width: int
    height: int
    weight: int
    strength: int  # the most weight that it can carry


class Placed(Struct, frozen=True):
    block: Block
    x: int  # its left edge


class Load(Struct, frozen=True):
    """Blocks taken together. Their centre of mass is at `moment / (2 * weight)`."""

    weight: int = 0
    moment: int = 0

    def rests_on(self, left: int, right: int) -> bool:
        return 2 * left * self.weight <= self.moment <= 2 * right * self.weight


class Collapse(Struct, frozen=True):
    at: str  # the id of the block that gave way, or "base"
    cause: Literal["balance", "strength"]
    load: Load  # on what gave way
    fallen: tuple[Placed, ...]  # from the bottom up


def loads(tower: Sequence[Placed]) -> list[Load]:
    """On the base, then on each block from the bottom up."""
    found = [Load()]
    for each in reversed(tower):
        above, weight = found[-1], each.block.weight
        moment = weight * (2 * each.x + each.block.width)
        found.append(Load(above.weight + weight, above.moment + moment))
    return found[::-1]


def collapse_of(tower: tuple[Placed, ...]) -> Collapse | None:
    on_base, *on_blocks = loads(tower)
    if not on_base.rests_on(0, BASE_WIDTH):
        return Collapse("base", "balance", on_base, tower)
    for level, (each, load) in enumerate(zip(tower, on_blocks, strict=True)):
        if not load.rests_on(each.x, each.x + each.block.width):
            return Collapse(each.block.id, "balance", load, tower[level:])
        if load.weight > each.block.strength:
            return Collapse(each.block.id, "strength", load, tower[level:])
    return None


def height_of(tower: Sequence[Placed]) -> int:
    return sum(each.block.height for each in tower)


def places(tower: Sequence[Placed], block: Block) -> range:
    """Every x at which the block overlaps the top of the tower."""
    left, width = (tower[-1].x, tower[-1].block.width) if tower else (0, BASE_WIDTH)
    return range(left - block.width + 1, left + width)


def centred(tower: Sequence[Placed], block: Block) -> Placed:
    """As near the middle of the base as it may go.

    Every block placed so covers 3 to 4 and has its centre there, so such a tower never tips.
    """
    legal = places(tower, block)
    return Placed(block, min(max((BASE_WIDTH + 1 - block.width) // 2, legal[0]), legal[-1]))
