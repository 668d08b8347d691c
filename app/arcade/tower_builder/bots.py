"""Builders: one that works it out, one that goes by a rule of thumb, and one that guesses."""

from collections.abc import Sequence

from app.arcade.contract import Bot, Line, Move
from app.arcade.tower_builder.physics import Block, Placed, centred, collapse_of, places
from app.arcade.tower_builder.solver import stacks, tallest
from app.arcade.tower_builder.view import TowerView
from app.core.rng import Stream


class Architect(Bot[TowerView]):
    name = "Architect"
    about = "Works out the tallest tower before it lifts a block."

    def move(self, view: TowerView, talk: Sequence[Line], rolls: Stream) -> Move:
        unused = [choice.block for choice in view.choices]
        plan = tallest(stack for stack in stacks(unused) if _bears(view, stack.weight))
        return _steadiest(view, (plan.blocks or unused)[0])


class Mason(Bot[TowerView]):
    name = "Mason"
    about = "Lays the strongest block that the tower can bear."

    def move(self, view: TowerView, talk: Sequence[Line], rolls: Stream) -> Move:
        unused = (choice.block for choice in view.choices)
        return _steadiest(
            view, max(unused, key=lambda block: (_bears(view, block.weight), block.strength))
        )


class Toddler(Bot[TowerView]):
    name = "Toddler"
    about = "Puts any block anywhere."

    def move(self, view: TowerView, talk: Sequence[Line], rolls: Stream) -> Move:
        choice = rolls.pick(view.choices)
        return {"block": choice.block.id, "x": rolls.between(choice.min_x, choice.max_x)}


def _bears(view: TowerView, weight: int) -> bool:
    return all(each.load.weight + weight <= each.block.strength for each in view.tower)


def _steadiest(view: TowerView, block: Block) -> Move:
    """The most central place that holds: the tower may have been begun by someone else."""
    tower = tuple(Placed(each.block, each.x) for each in view.tower)
    middle = centred(tower, block).x
    nearest = sorted(places(tower, block), key=lambda x: abs(x - middle))
    holding = (x for x in nearest if collapse_of((*tower, Placed(block, x))) is None)
    return {"block": block.id, "x": next(holding, middle)}
