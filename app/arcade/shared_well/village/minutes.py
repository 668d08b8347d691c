"""The talk at the well, sorted by round. All of it is public, so boards may read it too."""

from collections.abc import Sequence
from typing import NamedTuple

from app.arcade.contract import Line
from app.arcade.shared_well.rules import BUCKET, SEATS

# Each of these binds its speaker to at most its amount, for the round in which it is said.
PLEDGES = ("propose", "promise", "agree", "curbed", "purr")


class Said(NamedTuple):
    number: int  # its place in the talk
    round: int  # from 0
    seat: int
    kind: str  # its cue, less the speaker's name
    values: dict[str, int | str]

    @property
    def amount(self) -> int:
        amount = self.values.get("amount")
        return max(0, min(BUCKET, amount)) if isinstance(amount, int) else BUCKET


class Minutes:
    def __init__(self, talk: Sequence[Line], now: int) -> None:
        self.now = now
        self._by_turn: dict[tuple[int, int], list[Said]] = {}
        self.lines = [
            Said(number, line.after // SEATS, line.seat, phrase.cue.split("-")[-1], phrase.values)
            for number, line in enumerate(talk)
            if (phrase := line.phrase)
        ]
        for said in self.lines:
            self._by_turn.setdefault((said.round, said.seat), []).append(said)
        self.lately = [said for said in self.lines if said.round == now]

    def of(self, seat: int, in_round: int) -> Sequence[Said]:
        return self._by_turn.get((in_round, seat), ())

    def last(self, seat: int, *kinds: str) -> Said | None:
        """In any round."""
        for said in reversed(self.lines):
            if said.seat == seat and said.kind in kinds:
                return said
        return None

    def latest(self, seat: int, *kinds: str) -> Said | None:
        """In this round."""
        said = [each for each in self.of(seat, self.now) if each.kind in kinds]
        return said[-1] if said else None

    def pledge(self, seat: int, in_round: int) -> int | None:
        """The last pledge of each kind stands, and the lowest of those binds."""
        amounts: dict[str, int] = {}
        for said in self.of(seat, in_round):
            if said.kind in PLEDGES:
                amounts[said.kind] = said.amount
            elif said.kind in ("refuse", "steep", "meagre", "reprisal"):
                amounts.clear()
        return min(amounts.values(), default=None)

    def curbed(self, seat: int) -> bool:
        """Whether a neighbour is still on the good behaviour that it was talked into."""
        said = self.last(seat, "curbed")
        return bool(said and self.now < said.round + int(said.values["rounds"]))

    def cross_with(self, seat: int) -> int | None:
        """Whom a neighbour has said that it is paying back, until it says that it is done."""
        said = self.last(seat, "reprisal", "calm")
        return int(said.values["at"]) if said and said.kind == "reprisal" else None
