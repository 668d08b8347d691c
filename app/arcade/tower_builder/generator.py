"""Deals sets of blocks until one is a real puzzle."""

from collections.abc import Callable

from app.arcade.tower_builder.physics import Block, Placed, collapse_of
from app.arcade.tower_builder.solver import Stack, greedy_height, stacks, tallest
from app.core.rng import Stream

BLOCKS = 8
WIDTHS = (1, 1, 2, 2, 3, 3, 4, 5)
TARGETS = range(13, 19)
ANSWER_LENGTHS = (5, 6)

# The orders that a player tries first. None of them may reach the target.
_RULES_OF_THUMB: tuple[Callable[[Block], int], ...] = (
    lambda block: block.strength,
    lambda block: block.weight,
    lambda block: block.height,
    lambda block: block.width,
)


def deal(seed: str) -> tuple[tuple[Block, ...], int]:
    """The blocks and the target, which is the height of the tallest tower that they can make."""
    rolls = Stream(seed, "tower-builder")
    while True:
        widths = rolls.shuffled(WIDTHS)
        blocks = tuple(_block(rolls, number + 1, widths[number]) for number in range(BLOCKS))
        answer = tallest(stacks(blocks))
        if _is_a_puzzle(blocks, answer):
            return blocks, answer.height


def _block(rolls: Stream, number: int, width: int) -> Block:
    height = rolls.between(1, 4)
    weight = height + rolls.between(0, 5)  # height has its price
    return Block(f"B{number}", width, height, weight, strength=rolls.between(3, 24))


def _is_a_puzzle(blocks: tuple[Block, ...], answer: Stack) -> bool:
    # All eight would be the tallest tower, so a shorter answer proves that they cannot stand.
    return (
        len(answer.blocks) in ANSWER_LENGTHS
        and answer.height in TARGETS
        and all(greedy_height(blocks, merit) < answer.height for merit in _RULES_OF_THUMB)
        and _tips_when_flush(answer)
    )


def _tips_when_flush(answer: Stack) -> bool:
    flush = tuple(Placed(block, 0) for block in answer.blocks)
    return any(collapse_of(flush[: count + 1]) for count in range(len(flush)))
