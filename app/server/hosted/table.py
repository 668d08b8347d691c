"""The table that a player hosts. The host has the first seat, and sets the house rules."""

from app.arcade.game import ArcadeGame
from app.arcade.runner import Record, Runner
from app.play.arcade.wire import HOSTED_TABLE
from app.server import schemas
from app.server.errors import Denied
from app.server.hosted.allowance import Allowance
from app.server.limits import MESSAGE_SECONDS, MOST_MESSAGES
from app.server.seating import Clock
from app.server.session import Table

_HOST = 0


class _PacedRunner(Runner):
    """Bots take their turns one at a time, so that people can follow them."""

    pause = 0.0
    _now = _next_step = 0.0

    def play(self, seat: int, move: object) -> None:
        super().play(seat, move)
        self._next_step = self._now + self.pause

    def run(self, now: float = 0) -> None:
        self._now = now
        super().run(now)

    def step_bot(self) -> bool:
        # A person may have taken over from a bot that was about to speak.
        self._yet_to_speak = [seat for seat in self._yet_to_speak if self.bots[seat]]
        waiting = self.to_act
        its_turn = len(waiting) == 1 and self.bots[waiting[0]] is not None
        return not (its_turn and self._now < self._next_step) and super().step_bot()


class HostedTable(Table):
    starts_when_full = False

    def __init__(self, arcade_game: ArcadeGame, rules: schemas.HouseRules, clock: Clock) -> None:
        asked = schemas.NewSession(game=arcade_game.id, people=arcade_game.players[-1])
        super().__init__(arcade_game, asked, clock)
        self.id, self.closed = HOSTED_TABLE, False
        self._messages = Allowance(MOST_MESSAGES, MESSAGE_SECONDS, clock)
        self._adopt(rules)

    def has_expired(self) -> bool:
        """It lasts for as long as its host listens."""
        return False

    def start(self, seat: int) -> None:
        _only_the_host(seat)
        super().start(seat)

    def set_rules(self, seat: int, rules: schemas.HouseRules) -> None:
        _only_the_host(seat)
        if self._runner:
            raise Denied("already_started", "That game has already started.")
        self._adopt(rules)
        self._changed()

    def free(self, seat: int, absent: int) -> None:
        """Makes someone who has dropped leave, so that nobody waits for them."""
        _only_the_host(seat)
        if absent not in self._seating.quiet():
            raise Denied("refused", "Only the seat of someone who has dropped can be freed.")
        self.leave(absent)

    def leave(self, seat: int) -> None:
        if seat == _HOST:
            self.close()
        else:
            super().leave(seat)

    def close(self) -> None:
        self.closed = True
        self._changed()

    def say(self, seat: int, text: str) -> None:
        self._started()
        quick = self._rules.talk == "phrases" and text in self.seen_from(seat).quick_phrases
        if self._rules.talk != "open" and not quick:
            raise Denied("refused", "The house rules do not allow that talk.")
        self._messages.spend(seat)
        super().say(seat, text)

    def tick(self) -> None:
        super().tick()
        if runner := self._runner:
            steps = len(runner.moves), len(runner.talk)
            runner.run(self._clock())
            if steps != (len(runner.moves), len(runner.talk)):
                self._changed()

    def seen_from(self, seat: int) -> schemas.SeatView:
        seen = super().seen_from(seat)
        seen.house_rules, seen.closed = self._rules, self.closed
        return seen

    def _empty_seat(self) -> int:
        """A friend who comes late takes over from a bot, though not in someone else's seat."""
        if not self._runner:
            return super()._empty_seat()
        for seat, bot in enumerate(self._bots):
            if bot and seat not in self._seating.left:
                return seat
        raise Denied("table_full", "That table is full.")

    def _adopt(self, rules: schemas.HouseRules) -> None:
        untimed = self.arcade_game.manifest.get("untimed")
        self._rules, self._turn_seconds = rules, None if untimed else rules.turn_seconds

    def _new_runner(self, record: Record) -> Runner:
        runner = _PacedRunner(self.arcade_game, record, self._turn_seconds)
        runner.pause = self._rules.bot_seconds
        return runner


def _only_the_host(seat: int) -> None:
    if seat != _HOST:
        raise Denied("refused", "Only the host can do that.")
