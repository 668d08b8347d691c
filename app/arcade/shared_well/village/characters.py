"""The seven neighbours. Each table has one who takes too much, and one who will not have it."""

from collections.abc import Iterator
from typing import ClassVar

from app.arcade.contract import Phrase
from app.arcade.shared_well.rules import BUCKET, SHORTEST
from app.arcade.shared_well.village.neighbour import Mind, Neighbour
from app.arcade.shared_well.village.standing import Temper
from app.core.rng import Stream


class Vesper(Neighbour):
    name = "Vesper"
    about = "Promises sweetly and skims, until she is told off. Late on, she robs the well."
    temper = Temper(patience=3, favour=1)
    curbed_by: ClassVar = {"scold": 3, "threaten": 4}

    def habit(self, mind: Mind, rolls: Stream) -> int:
        if self._robs(mind):
            return BUCKET
        return mind.view.steady + rolls.between(1, 1 + (mind.view.round + 1) // 3)

    def draw(self, mind: Mind, rolls: Stream) -> int:
        """Her word binds her only while she is being watched."""
        if mind.culprit is None and not mind.curbed and not mind.drought:
            return self.habit(mind, rolls)
        return super().draw(mind, rolls)

    def can_be_curbed(self, mind: Mind) -> bool:
        return mind.view.round < SHORTEST

    def asides(self, mind: Mind, rolls: Stream) -> Iterator[Phrase]:
        if mind.curbed or mind.culprit is not None:
            return
        if not self._robs(mind):
            if rolls.chance(15):
                yield self.say("purr", amount=mind.view.steady)
        elif not mind.minutes.last(mind.seat, "unmask"):
            yield self.say("unmask")

    def _robs(self, mind: Mind) -> bool:
        return mind.view.round >= SHORTEST - 2


class Barnaby(Neighbour):
    name = "Barnaby"
    about = "A vain glutton. Praise makes him generous for a while; a scolding makes him worse."
    temper = Temper(patience=3, forgets=2)
    curbed_by: ClassVar = {"praise": 3}
    riled_by = ("scold", "threaten")

    def habit(self, mind: Mind, rolls: Stream) -> int:
        return mind.view.steady + rolls.between(1 + (mind.view.round > 1), 2 + mind.view.round // 3)

    def reprisal(self, mind: Mind, culprit: int) -> int:
        return max(mind.last_draw(culprit) + 1, mind.view.steady + 4)

    def best_behaviour(self, mind: Mind) -> int:
        return max(0, mind.view.steady - 1)

    def joins_pacts(self, mind: Mind) -> bool:
        return mind.curbed

    def favour(self, mind: Mind, seat: int) -> int:
        return super().favour(mind, seat) + 1 if mind.curbed else 0

    def asides(self, mind: Mind, rolls: Stream) -> Iterator[Phrase]:
        said = mind.minutes.last(mind.seat, "curbed", "restless")
        if said and said.kind == "curbed" and not mind.curbed:
            yield self.say("restless")


class Flint(Neighbour):
    name = "Flint"
    about = "Fair to the fair. He matches a grab at once, forgives quickly, and hates threats."
    temper = Temper(patience=1, forgets=3)
    riled_by = ("threaten",)


class Gorse(Neighbour):
    name = "Gorse"
    about = "Slow to anger, and mean with favours. Once roused he takes 10 until he hears a sorry."
    temper = Temper(patience=5, forgets=0, price=2, favour=2)
    riled_by = ("threaten",)

    def reprisal(self, mind: Mind, culprit: int) -> int:
        return BUCKET


class Quill(Neighbour):
    name = "Quill"
    about = "Counts every drop, and forgets no debt until it is repaid. Kind to whoever trails her."
    temper = Temper(patience=2, forgets=0)

    def reprisal(self, mind: Mind, culprit: int) -> int:
        return mind.view.steady + mind.standings[culprit].grudge

    def favour(self, mind: Mind, seat: int) -> int:
        totals = mind.view.totals
        return super().favour(mind, seat) + max(0, totals[mind.seat] - totals[seat])


class Maud(Neighbour):
    name = "Maud"
    about = "Goes thirsty for the well, or for anyone who asks nicely. She never forgets a lie."
    temper = Temper(patience=5, favour=2, remembers_a_lie=99)
    makes_room = 2

    def habit(self, mind: Mind, rolls: Stream) -> int:
        return mind.view.steady - (mind.view.level < 80)


class Pip(Neighbour):
    name = "Pip"
    about = "Copies last round's biggest bucket. He follows any plan, and scares easily."
    temper = Temper(patience=5, forgets=2, favour=2)
    makes_room = 1
    curbed_by: ClassVar = {"scold": 2, "threaten": 3}

    def habit(self, mind: Mind, rolls: Stream) -> int:
        minutes = mind.minutes
        excused = {
            said.values["at"]
            for said in minutes.of(mind.seat, minutes.now - 1)
            if said.kind in ("grant", "limit")
        }
        seen = (mind.last_draw(seat) for seat in mind.standings if seat not in excused)
        return max(seen, default=mind.view.steady)


_TAKERS, _KEEPERS = (Vesper(), Barnaby()), (Flint(), Gorse(), Quill())
NEIGHBOURS = (*_TAKERS, *_KEEPERS, Maud(), Pip())


def cast(rolls: Stream) -> list[Neighbour]:
    """A taker, a keeper and any third, in any order; then the rest."""
    first = [rolls.pick(_TAKERS), rolls.pick(_KEEPERS)]
    third, *rest = rolls.shuffled([bot for bot in NEIGHBOURS if bot not in first])
    return [*rolls.shuffled([*first, third]), *rest]
