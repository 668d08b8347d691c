"""Explorers. Each works out where it stands from the history in its view."""

from collections.abc import Sequence

from app.arcade.contract import Bot, Line, Move
from app.arcade.maze_runner.maze import OPPOSITE, STEPS, beyond
from app.arcade.maze_runner.view import View
from app.core.rng import Stream


class Ariadne(Bot[View]):
    name = "Ariadne"
    about = "Unwinds a thread as long as the shortest way, and turns back when it runs out."

    def move(self, view: View, talk: Sequence[Line], rolls: Stream) -> Move:
        here, seen = (0, 0), {(0, 0)}
        thread: list[str] = []  # the way back to the start, last step first
        for step in view.history:
            if not step.bumped:
                here = beyond(here, step.direction)
                seen.add(here)
                if thread and thread[-1] == step.direction:
                    thread.pop()
                else:
                    thread.append(OPPOSITE[step.direction])
        untried = [side for side in view.open_sides if beyond(here, side) not in seen]
        if untried and len(thread) < view.shortest:
            return {"direction": rolls.pick(untried)}
        return {"direction": thread[-1] if thread else rolls.pick(view.open_sides)}


class Lefty(Bot[View]):
    name = "Lefty"
    about = "Keeps one hand on the left wall."

    def move(self, view: View, talk: Sequence[Line], rolls: Stream) -> Move:
        compass = list(STEPS)
        facing = compass.index(view.history[-1].direction) if view.history else 0
        sides = (compass[(facing + turn) % 4] for turn in (-1, 0, 1, 2))
        return {"direction": next(side for side in sides if side in view.open_sides)}
