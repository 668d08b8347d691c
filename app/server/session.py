"""A served table: who holds its seats, and a version to wait on. The `Runner` plays the game."""

import asyncio
import math
import secrets
from contextlib import suppress

import msgspec

from app.arcade.game import ArcadeGame
from app.arcade.runner import MOST_LINES, Record, Runner, seat_bots
from app.core.errors import BadInput
from app.server import schemas
from app.server.errors import Denied
from app.server.limits import FINISHED_SECONDS, IDLE_SECONDS, USUAL_TURN
from app.server.seating import Clock, Seating


class Table:
    starts_when_full = True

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
        self._seating, self._round = Seating(clock), 1
        self._away: list[int] = []
        self._runner: Runner | None = None
        self._change = asyncio.Event()
        self.version, self.expires = 0, clock() + IDLE_SECONDS

    @property
    def status(self) -> schemas.Status:
        if self._runner is None:
            return "waiting"
        return "finished" if self._runner.outcome else "playing"

    def has_expired(self) -> bool:
        return self._clock() >= self.expires

    def join(self, name: str, key: str | None = None) -> schemas.Ticket:
        """A key that has sat here before gets its seat back, from a bot if need be."""
        seat = self._seating.seat_for_key(key)
        if seat is None:
            seat = self._empty_seat()
        holder = self._seating.sit(seat, name, key)
        self._seat_bot(seat, None)
        if self.starts_when_full and all(each.name for each in self._seats()) and not self._runner:
            self._begin()
        else:
            self._changed()
        return schemas.Ticket(seat=seat, token=holder.token)

    def seat_of(self, token: str) -> int:
        """Showing a seat's token is a sign of life, and keeps the table from going idle."""
        seat = self._seating.seat_for_token(token)
        self._seating.holders[seat].heard_at = self._clock()
        if self.status != "finished":
            self.expires = self._clock() + IDLE_SECONDS
        return seat

    def seen_with(self, token: str) -> schemas.SeatView:
        """For the end of a wait, when whoever asked may be long gone."""
        return self.seen_from(self._seating.seat_for_token(token))

    def start(self, seat: int) -> None:
        """Bots take the empty seats."""
        if self._runner:
            raise Denied("already_started", "That game has already started.")
        self._begin()

    def play_again(self, seat: int) -> None:
        """The game starts afresh, with the same people, once all who are still here have asked."""
        if self.status != "finished":
            raise Denied("refused", "That game is not over yet.")
        self._seating.holders[seat].again = True
        self._changed()
        self.tick()

    def leave(self, seat: int) -> None:
        """Before the start it frees the seat. After it, a bot plays on for the others' sake."""
        holder, bots = self._seating.holders.pop(seat), self.arcade_game.engine.bots
        if self._runner:
            self._seating.left[seat] = holder
            if not self._seating.holders:
                self.expires = self._clock()
                return
        if self.status == "playing" and bots:
            spare = next((bot for bot in bots if bot.name not in self._bots), bots[0])
            self._seat_bot(seat, spare.name)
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
        if self._all_want_another():
            self._round, self._seed, self._seeded = self._round + 1, secrets.token_hex(16), False
            self.expires = self._clock() + IDLE_SECONDS
            self._begin()
        elif self._away != self._seating.away() or (deadline or math.inf) <= self._clock():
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
        seen.round, seen.away = self._round, self._away
        seen.left, seen.again = sorted(self._seating.left), self._seating.again()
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
        people = self._seating.left | self._seating.holders
        names = {seat: holder.name for seat, holder in people.items()}
        return [
            schemas.Seat(name=bot or names.get(seat), bot=bot is not None)
            for seat, bot in enumerate(self._bots)
        ]

    def _empty_seat(self) -> int:
        if self._runner:
            raise Denied("already_started", "That table has no seat left.")
        for seat, each in enumerate(self._seats()):
            if each.name is None:
                return seat
        raise Denied("table_full", "That table is full.")

    def _seat_bot(self, seat: int, name: str | None) -> None:
        self._bots = (*self._bots[:seat], name, *self._bots[seat + 1 :])
        if self._runner:
            self._runner.bots = self._bots

    def _all_want_another(self) -> bool:
        seating = self._seating
        if not seating.again() or (seating.left and not self.arcade_game.engine.bots):
            return False
        return seating.holders.keys() <= {*seating.again(), *seating.quiet()}

    def _begin(self) -> None:
        people = [seat in self._seating.holders for seat in range(len(self._bots))]
        self._bots = seat_bots(self.arcade_game, self._seed, people)
        self._seating.begin_round()
        self._runner = self._new_runner(Record(self.arcade_game.id, self._seed, self._bots))
        self._changed()

    def _new_runner(self, record: Record) -> Runner:
        return Runner(self.arcade_game, record, self._turn_seconds)

    def _started(self) -> Runner:
        if self._runner is None:
            raise Denied("not_started", "That table is still waiting for players.")
        return self._runner

    def _changed(self) -> None:
        if self._runner:
            self._runner.run(self._clock())
            if self._runner.outcome:
                self.expires = min(self.expires, self._clock() + FINISHED_SECONDS)
        self._away = self._seating.away()
        self.version += 1
        self.wake()
