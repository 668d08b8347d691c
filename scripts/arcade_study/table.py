"""A scripted player's seat: its view, the names round the table, the talk, and a keyboard."""

from collections.abc import Callable
from typing import Any

from app.arcade import Line, Move, Stream
from app.arcade.game import ArcadeGame
from app.arcade.runner import Record, Runner, seat_bots


class Seat:
    def __init__(self, runner: Runner) -> None:
        self._runner, self.names = runner, runner.bots
        self.rolls = Stream(runner.seed, "player")

    @property
    def view(self) -> Any:
        return self._runner.view(0)

    @property
    def talk(self) -> list[Line]:
        return self._runner.talk

    def type(self, text: str) -> list[Line]:
        """Says it, and returns the replies."""
        self._runner.say(0, text)
        before = len(self.talk)
        self._runner.run()
        return self.talk[before:]


Player = Callable[[Seat], Move]


def play(arcade_game: ArcadeGame, seed: str, player: Player) -> Runner:
    """One whole game, with the player in seat 0 and the seed's bots in the rest."""
    people = [seat == 0 for seat in range(arcade_game.players[0])]
    runner = Runner(arcade_game, Record(arcade_game.id, seed, seat_bots(arcade_game, seed, people)))
    seat = Seat(runner)
    runner.run()
    while not runner.outcome:
        runner.play(0, player(seat))
        runner.run()
    return runner


def made_par(runner: Runner) -> bool:
    return runner.result.scores[0] >= (runner.arcade_game.par(runner.view(0)) or 0)


def kind_of(line: Line) -> str:
    return line.phrase.cue.split("-")[-1] if line.phrase else ""
