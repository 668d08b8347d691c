"""The player at an arcade game. It is saved after every step, and its result goes in the log."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any, Protocol

import msgspec

from app.arcade import Line, Move, Outcome, Phrase
from app.arcade.game import ArcadeGame
from app.arcade.runner import Record, Runner, seat_bots
from app.arcade.scoring import FinishGame, NoteGame, daily_seed
from app.content.rulesets import ruleset
from app.core.errors import GamrError, Refusal
from app.play.arcade.house import House
from app.play.game import Game, today
from app.poc.model.facts import Fact
from app.store import scratch


class Session(Protocol):
    """A seat at a table, here or on the local server. Screens get views, never the state."""

    arcade_game: ArcadeGame
    seat: int
    rewards: tuple[Fact, ...]  # of the result, once there is one

    @property
    def names(self) -> Sequence[str]: ...
    @property
    def view(self) -> Any: ...
    @property
    def to_act(self) -> tuple[int, ...]: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def talk(self) -> Sequence[Line]: ...
    @property
    def seconds_left(self) -> int | None: ...
    def play(self, move: Move) -> None: ...
    def say(self, words: str | Phrase) -> None: ...
    def close(self) -> None: ...
    def advance(self) -> bool:
        """Takes in one step by the others, without waiting. True if anything changed."""


class _Saved(msgspec.Struct):
    record: Record
    notes: dict[str, Any] = {}
    seconds: int = 0
    assisted: bool = False
    closed: bool = False
    ruleset: str = "classic-1"  # what release 1 stored does not say
    house: House | None = None


class LocalSession:
    """Resumes the game in this slot, or begins one. A finished daily stays as it ended.

    A game under `house` rules has a slot of its own, and its result never reaches the log.
    """

    seat = 0
    seconds_left = None  # nobody is kept waiting

    def __init__(
        self,
        game: Game,
        arcade_game: ArcadeGame,
        daily: date | None = None,
        *,
        seed: str | None = None,
        house: House | None = None,
    ) -> None:
        self.game, self.daily, self.house = game, daily, house
        self.rewards: tuple[Fact, ...] = ()
        self._key = _house_slot(arcade_game) if house else _slot(arcade_game, daily)
        saved = _read(game, self._key)
        runner = None
        if saved and (daily or not saved.closed) and saved.house == house:
            with suppress(GamrError):  # a guest game may have changed its rules since
                runner = Runner(_as_of(saved.ruleset, arcade_game, house), saved.record)
        if saved is None or runner is None:
            seed = daily_seed(arcade_game.id, daily) if daily else seed or secrets.token_hex(16)
            arcade_game = _as_of(game.rules.id, arcade_game, house)  # it may be an older game
            people = [seat == self.seat for seat in range(arcade_game.players[0])]
            bots = (None, *house.company) if house else seat_bots(arcade_game, seed, people)
            saved = _Saved(Record(arcade_game.id, seed, bots), ruleset=game.rules.id, house=house)
            runner = Runner(arcade_game, saved.record)
        self._runner, self.arcade_game, self.ruleset = runner, runner.arcade_game, saved.ruleset
        self.notes, self.seconds = saved.notes, saved.seconds
        self.assisted, self.closed = saved.assisted, saved.closed

    @property
    def names(self) -> Sequence[str]:
        return [name or "" for name in self._runner.bots]

    @property
    def view(self) -> Any:
        return self._runner.view(self.seat)

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self.closed else self._runner.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._runner.result if self.closed else self._runner.outcome

    @property
    def talk(self) -> Sequence[Line]:
        return self._runner.talk

    @property
    def score_if_given_up(self) -> int:
        return self._runner.result.scores[self.seat]

    @property
    def moves(self) -> int:
        return len(self._runner.moves)

    def play(self, move: Move) -> None:
        if self.closed:
            raise Refusal("The game is over.")
        self._runner.play(self.seat, move)
        self.keep()

    def say(self, words: str | Phrase) -> None:
        self._runner.say(self.seat, words)
        self.keep()

    def advance(self) -> bool:
        stepped = self._runner.step_bot()
        if stepped:
            self.keep()
        return stepped

    def close(self) -> None:
        self.keep()

    def take_back(self) -> Move:
        """Undoes the last move, which marks the game as assisted. Never in a daily."""
        record = self._runner.record
        if self.daily or self.closed or not record.moves:
            raise Refusal("That move cannot be taken back.")
        self._runner = Runner(
            self.arcade_game, msgspec.structs.replace(record, moves=record.moves[:-1])
        )
        self.assisted = True
        self.keep()
        return record.moves[-1][1]

    def answer(self) -> list[Any]:
        """Once it is over: the views along the way as the game's best bot plays it."""
        if not self.closed:
            raise Refusal("The answer is shown when the game is over.")
        bots = (self.arcade_game.engine.bots[0].name,) * len(self.names)
        runner = Runner(self.arcade_game, Record(self.arcade_game.id, self._runner.seed, bots))
        views = [runner.view(self.seat)]
        while runner.step_bot():
            views.append(runner.view(self.seat))
        return views

    def keep(self, *, give_up: bool = False) -> None:
        """The result and the closing of the slot are one transaction, so neither can be lost."""
        closing = not self.closed and bool(give_up or self._runner.outcome)
        saved = _Saved(
            self._runner.record,
            self.notes,
            self.seconds,
            self.assisted,
            self.closed or closing,
            self.ruleset,
            self.house,
        )

        def write() -> None:
            scratch.write(self.game.save.database, self._key, msgspec.to_builtins(saved))

        if closing and not self.house:
            self.rewards = self.game.emit(self._result(), also=write).facts
        else:
            write()
        self.closed = saved.closed

    def _result(self) -> FinishGame | NoteGame:
        record = self._runner.record
        if not self.arcade_game.built_in:
            return NoteGame(record.game, self.arcade_game.name, self._runner.result.scores[0])
        players, now = len(record.bots), today(self.game)
        return FinishGame(
            record.game,
            record.seed,
            players,
            record.moves,
            self.seconds,
            max(now, self.daily or now),
            self.daily,
            self.assisted,
            self.ruleset,
            self.game.clock(),
        )


def in_progress(game: Game, arcade_game: ArcadeGame, daily: date | None = None) -> bool:
    saved = _read(game, _slot(arcade_game, daily))
    return bool(saved and saved.record.moves and not saved.closed)


def last_house(game: Game, arcade_game: ArcadeGame, *, unfinished: bool = False) -> House | None:
    """The house rules last played under. With `unfinished`, only if that game is under way."""
    saved = _read(game, _house_slot(arcade_game))
    return saved.house if saved and not (unfinished and saved.closed) else None


def _as_of(ruleset_id: str, game: ArcadeGame, house: House | None) -> ArcadeGame:
    """A built-in game as that ruleset has it, and then the house."""
    if not game.built_in:
        return game
    game = ArcadeGame.under(ruleset(ruleset_id), game.id)
    return house.applied_to(game) if house else game


def _house_slot(arcade_game: ArcadeGame) -> str:
    return f"arcade/{arcade_game.id}/house"


def _slot(arcade_game: ArcadeGame, daily: date | None) -> str:
    return f"arcade/{arcade_game.id}/{daily or 'endless'}"


def _read(game: Game, key: str) -> _Saved | None:
    try:
        return msgspec.convert(scratch.read(game.save.database, key), _Saved)
    except msgspec.ValidationError:
        return None
