"""A served table: who holds its seats, and a version to wait on. The `Runner` plays the game."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec

from app.arcade.game import ArcadeGame
from app.arcade.runner import MOST_LINES, Record, Runner, seat_bots
from app.core.errors import BadInput
from app.core.text import plain
from app.server import schemas
from app.server.errors import Denied
from app.server.limits import FINISHED_SECONDS, IDLE_SECONDS, LONGEST_NAME, USUAL_TURN

Clock = Callable[[], float]


class _Holder(NamedTuple):
    name: str
    token: str


class Table:
    def __init__(self, arcade_game: ArcadeGame, asked: schemas.NewSession, clock: Clock) -> None:
        if asked.people > arcade_game.players[-1]:
            raise BadInput(
                "{name} seats at most {most}.", name=arcade_game.name, most=arcade_game.players[-1]
            )
        self.id, self.arcade_game, self._clock = secrets.token_hex(4), arcade_game, clock
        self._seed, self._seeded = asked.seed or secrets.token_hex(16), bool(asked.seed)
        size = max(asked.people, arcade_game.players[0])
        self._turn_seconds = asked.turn_seconds or (USUAL_TURN if size > 1 else None)
        self._bots = seat_bots(
            arcade_game, self._seed, [seat < asked.people for seat in range(size)]
        )
        self._holders: dict[int, _Holder] = {}
        self._runner: Runner | None = None
        self._change = asyncio.Event()
        self.version, self.expires = 0, clock() + IDLE_SECONDS

    @property
    def status(self) -> schemas.Status:
        if self._runner is None:
            return "waiting"
        return "finished" if self._runner.outcome else "playing"

    def join(self, name: str) -> schemas.Ticket:
        if self._runner:
            raise Denied("already_started", "That table has no seat left.")
        if not plain(name):
            raise BadInput("A name has from 1 to {most} characters.", most=LONGEST_NAME)
        seat, *others = (seat for seat, each in enumerate(self._seats()) if each.name is None)
        holder = self._holders[seat] = _Holder(plain(name), secrets.token_urlsafe(24))
        if others:
            self._changed()
        else:
            self.start()
        return schemas.Ticket(seat=seat, token=holder.token)

    def seat_of(self, token: str) -> int:
        """Whoever shows a seat's token also keeps the table from going idle."""
        for seat, holder in self._holders.items():
            if secrets.compare_digest(holder.token.encode(), token.encode()):
                if self.status != "finished":
                    self.expires = self._clock() + IDLE_SECONDS
                return seat
        raise Denied("wrong_token", "That is not the token of a seat at this table.")

    def start(self) -> None:
        """Bots take the empty seats."""
        if self._runner:
            raise Denied("already_started", "That game has already started.")
        people = [seat in self._holders for seat in range(len(self._bots))]
        self._bots = seat_bots(self.arcade_game, self._seed, people)
        record = Record(self.arcade_game.id, self._seed, self._bots)
        self._runner = Runner(self.arcade_game, record, self._turn_seconds)
        self._changed()

    def leave(self, seat: int) -> None:
        """Before the start it frees the seat. After it, a bot plays on for the others' sake."""
        del self._holders[seat]
        runner, bots = self._runner, self.arcade_game.engine.bots
        if runner and not self._holders:
            self.expires = self._clock()
            return
        if runner and bots:
            spare = next((bot for bot in bots if bot.name not in self._bots), bots[0])
            runner.bots = self._bots = (*self._bots[:seat], spare.name, *self._bots[seat + 1 :])
        self._changed()

    def play(self, seat: int, move: object) -> None:
        self._started().play(seat, move)
        self._changed()

    def say(self, seat: int, text: str) -> None:
        runner = self._started()
        if len(runner.talk) >= MOST_LINES:
            raise Denied(
                "too_many_messages", "This table has had its {most} messages.", most=MOST_LINES
            )
        runner.say(seat, text)
        self._changed()

    def tick(self) -> None:
        deadline = self._runner.deadline if self._runner and self._runner.to_act else None
        if deadline is not None and self._clock() >= deadline:
            self._changed()

    async def wait(self, after: int, seconds: float) -> None:
        if self.version <= after:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._change.wait(), seconds)

    def wake(self) -> None:
        self._change.set()
        self._change = asyncio.Event()

    def summary(self) -> schemas.Session:
        return schemas.Session(
            id=self.id,
            game=self.arcade_game.id,
            status=self.status,
            seats=self._seats(),
            turn_seconds=self._turn_seconds,
            seeded=self._seeded,
        )

    def messages(self) -> list[schemas.Message]:
        talk = self._runner.talk if self._runner else []
        return [schemas.Message.model_validate(line) for line in talk]

    def seen_from(self, seat: int) -> schemas.SeatView:
        seen = schemas.SeatView(**dict(self.summary()), version=self.version, seat=seat)
        if runner := self._runner:
            view, engine = runner.view(seat), runner.engine
            seen.view, seen.to_act = msgspec.to_builtins(view), list(runner.to_act)
            seen.messages = self.messages()
            seen.quick_phrases = [
                engine.phrases[each.cue].format(**each.values)
                for each in engine.quick_phrases(view)
            ]
            if runner.outcome:
                seen.outcome, seen.seed = schemas.Outcome.model_validate(runner.outcome), self._seed
            elif runner.deadline is not None:
                seen.seconds_left = max(0, round(runner.deadline - self._clock(), 1))
        return seen

    def _seats(self) -> list[schemas.Seat]:
        names = {seat: holder.name for seat, holder in self._holders.items()}
        return [
            schemas.Seat(name=names.get(seat, bot), bot=bot is not None)
            for seat, bot in enumerate(self._bots)
        ]

    def _started(self) -> Runner:
        if self._runner is None:
            raise Denied("not_started", "That table is still waiting for players.")
        return self._runner

    def _changed(self) -> None:
        if self._runner:
            self._runner.run(self._clock())
            if self._runner.outcome:
                self.expires = min(self.expires, self._clock() + FINISHED_SECONDS)
        self.version += 1
        self.wake()
