"""The people at a table: their names and tokens, who has gone quiet, and who has left."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from app.core.errors import BadInput
from app.core.text import plain
from app.ledger.invites import LONGEST_NAME
from app.server.errors import Denied
from app.server.limits import AWAY_SECONDS

Clock = Callable[[], float]


@dataclass
class Holder:
    name: str
    key: str | None
    heard_at: float
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    again: bool = False


class Seating:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.holders: dict[int, Holder] = {}
        self.left: dict[int, Holder] = {}  # since the start; their keys still open their seats

    def sit(self, seat: int, name: str, key: str | None) -> Holder:
        """Whoever sat there loses their token."""
        if not plain(name):
            raise BadInput("A name has from 1 to {most} characters.", most=LONGEST_NAME)
        self.left.pop(seat, None)
        name = self._unique(plain(name), seat) if key else plain(name)
        self.holders[seat] = Holder(name, key, self._clock())
        return self.holders[seat]

    def seat_for_key(self, key: str | None) -> int | None:
        known = (self.left | self.holders).items()
        return next((seat for seat, each in known if _same(each.key, key)), None)

    def seat_for_token(self, token: str) -> int:
        for seat, holder in self.holders.items():
            if _same(holder.token, token):
                return seat
        raise Denied("wrong_token", "That is not the token of a seat at this table.")

    def quiet(self) -> list[int]:
        since = self._clock() - AWAY_SECONDS
        return sorted(seat for seat, each in self.holders.items() if each.heard_at < since)

    def away(self) -> list[int]:
        """A seat with no key could not come back, and may just be a program that is thinking."""
        return [seat for seat in self.quiet() if self.holders[seat].key]

    def again(self) -> list[int]:
        return sorted(seat for seat, each in self.holders.items() if each.again)

    def begin_round(self) -> None:
        self.left.clear()
        for holder in self.holders.values():
            holder.again = False

    def _unique(self, name: str, seat: int) -> str:
        taken = {each.name for at, each in (self.left | self.holders).items() if at != seat}
        numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
        return name if name not in taken else next(each for each in numbered if each not in taken)


def _same(known: str | None, shown: str | None) -> bool:
    return bool(known and shown and secrets.compare_digest(known.encode(), shown.encode()))
