"""A seat at a served table. Nothing here waits for the network, and nothing earns rewards."""

import time
import weakref
from collections.abc import Iterator, Sequence
from typing import Any

from app.arcade import Line, Move, Outcome, Phrase
from app.arcade.game import ArcadeGame
from app.core.errors import GamrError
from app.play.arcade.courier import Courier
from app.play.arcade.courier import State as State
from app.play.arcade.served_table import HouseRules, SeatView
from app.play.arcade.wire import Endpoint
from app.poc.model.facts import Fact


class RemoteSession:
    """What it shows changes only in its own methods, never under the caller's feet."""

    def __init__(
        self, arcade_game: ArcadeGame, endpoint: Endpoint, table_id: str, name: str, key: str = ""
    ) -> None:
        """Joining again with the same `key` takes the same seat."""
        self.arcade_game, self.endpoint, self.seat = arcade_game, endpoint, 0
        self.rewards: tuple[Fact, ...] = ()
        joining = {"name": name} | ({"key": key} if key else {})
        self._courier = Courier(arcade_game, endpoint, table_id, joining)
        self._news, self._moves_sent = self._courier.news, 0
        # The threads hold only the courier, so a session that is dropped gives up its seat.
        self._leave = weakref.finalize(self, self._courier.stop, leaving=True)
        self._leave.atexit = False

    @property
    def table(self) -> SeatView:
        return self._news.seen

    @property
    def state(self) -> State:
        return self._news.state

    @property
    def ending(self) -> GamrError | None:
        """Why it is `ENDED`."""
        return self._news.ending

    @property
    def started(self) -> bool:
        return self.table.status != "waiting"

    @property
    def names(self) -> Sequence[str]:
        return self.table.names

    @property
    def view(self) -> Any:
        return self.table.view

    @property
    def to_act(self) -> tuple[int, ...]:
        """Without this seat while its move is on the way, or could not be sent."""
        if self.state is State.ENDED:
            return ()
        free = self.state is State.LIVE and self._moves_sent == self._news.moves_settled
        return tuple(seat for seat in self.table.to_act if free or seat != self.seat)

    @property
    def outcome(self) -> Outcome | None:
        return self.table.outcome

    @property
    def talk(self) -> Sequence[Line]:
        return self.table.messages

    @property
    def seconds_left(self) -> int | None:
        left = self.table.seconds_left
        if left is None or self.state is not State.LIVE:
            return None
        return max(0, round(left + self.table.heard_at - time.monotonic()))

    @property
    def round(self) -> int:
        """Which game at this table it is, from 1."""
        return self.table.round

    @property
    def game_key(self) -> str:
        """Names this game at this table, and no other."""
        return f"{self.endpoint.fingerprint.hex()}/{self.table.id}/{self.round}"

    @property
    def away(self) -> tuple[int, ...]:
        """The seats whose connection has dropped."""
        return self.table.away

    @property
    def left(self) -> tuple[int, ...]:
        """The seats that were given up during this game."""
        return self.table.left

    @property
    def again(self) -> tuple[int, ...]:
        """The seats that have asked to play again."""
        return self.table.again

    def start(self) -> None:
        """Fills the empty seats with bots."""
        self._courier.send("/start")

    def play(self, move: Move) -> None:
        self._moves_sent += 1
        self._courier.send("/moves", move)

    def say(self, words: str | Phrase) -> None:
        if isinstance(words, Phrase):  # the runner knows a quick phrase by its words
            words = self.arcade_game.engine.phrases[words.cue].format(**words.values)
        self._courier.send("/messages", {"text": words})

    def play_again(self) -> None:
        """The table starts afresh once everyone at it has asked."""
        self._courier.send("/again")

    def set_house_rules(self, rules: HouseRules) -> None:
        self._courier.send("/rules", rules)

    def free_seat(self, seat: int) -> None:
        """For the host, who need not wait for someone who has dropped."""
        self._courier.send("/free", {"seat": seat})

    def advance(self) -> bool:
        """Takes in whatever has arrived. True if anything has."""
        before, self._news = self._news, self._courier.news
        self.seat = self.table.seat
        return self._news is not before

    def refusals(self) -> Iterator[GamrError]:
        """Whatever was sent and did not go through, each once."""
        while self._courier.refusals:
            yield self._courier.refusals.popleft()

    def close(self) -> None:
        """Gives up the seat, after whatever was sent before."""
        self._leave()

    def drop(self) -> None:
        """Stops following the table, which keeps the seat for a rejoin."""
        if self._leave.detach():
            self._courier.stop(leaving=False)

    def wait_until_sent(self, seconds: float) -> None:
        """The one method that blocks: for a program that has closed it, and is about to exit."""
        self._courier.sender.join(seconds)
