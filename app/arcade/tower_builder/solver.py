"""Which blocks can stand together, and in what order."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from app.arcade.tower_builder.physics import Block


class Stack(NamedTuple):
    height: int
    weight: int
    blocks: tuple[Block, ...]  # from the bottom up


def stacks(blocks: Iterable[Block]) -> list[Stack]:
    """Every set of these blocks that can carry itself, the empty one too.

    If any order of a set holds, so does the one with the greatest weight + strength lowest:
    swapping two neighbours into that order never overloads either.
    """
    found = [Stack(0, 0, ())]
    for block in sorted(blocks, key=lambda each: each.weight + each.strength):
        found += [
            Stack(height + block.height, weight + block.weight, (block, *above))
            for height, weight, above in found
            if weight <= block.strength
        ]
    return found


def tallest(options: Iterable[Stack]) -> Stack:
    return max(options, key=lambda stack: (stack.height, -len(stack.blocks)))


def greedy_height(blocks: Iterable[Block], merit: Callable[[Block], int]) -> int:
    """How high it gets to take the best block first, passing over any that would crush one."""
    first, *rest = sorted(blocks, key=merit, reverse=True)
    height, spare = first.height, first.strength
    for block in rest:
        if block.weight <= spare:
            height, spare = height + block.height, min(spare - block.weight, block.strength)
    return height
