"""What a trader makes of the other's words and deeds: how likely each set of values is."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import compress, pairwise
from operator import mul

from app.arcade.contract import Line
from app.arcade.market_day.rules import MarketView
from app.arcade.market_day.stalls import GOODS, LEAST_CONTRAST, VALUES, Goods, contrast, worth

_MEANT = 12  # how much likelier an offer or an acceptance is from someone who gains by it
_TEMPTING = 4  # a gain that few would refuse


class Reading:
    def __init__(self, view: MarketView, talk: Sequence[Line], faith: int, *, wary: bool) -> None:
        """A claim multiplies the values that fit it by `faith`. A wary trader checks claims."""
        self.view, self.other, self._faith, self._wary = view, 1 - view.seat, faith, wary
        self.said = [
            (line.after, line.phrase) for line in talk if line.phrase and line.seat == self.other
        ]
        self.offers = [
            (index, turn.offer)
            for index, turn in enumerate(view.history)
            if turn.offer and turn.action == "offer" and turn.seat == self.other
        ]

    def times(self, cue: str) -> list[int]:
        return [after for after, phrase in self.said if phrase.cue == cue]

    @property
    def offers_since_final(self) -> int | None:
        """None if they never spoke of a last offer. More than one makes it a bluff."""
        finals = self.times("final")
        return sum(index >= finals[0] for index, _ in self.offers) if finals else None

    @property
    def insults(self) -> int:
        """Their offers that would have cost this trader, less one for a kind word after."""
        seat = self.view.seat
        made = [index for index, offer in self.offers if self.view.gain(offer.change(seat)) < 0]
        return len(made) - bool(made and any(after > made[0] for after in self.times("praise")))

    @cached_property
    def claims(self) -> dict[int, tuple[int, int]]:
        """By good, the last thing that they said of it: 1 for want or -1 for spare, and when."""
        claims = {}
        for after, phrase in self.said:
            for key, good in phrase.values.items():
                if good in GOODS and phrase.cue in ("want", "spare", "swap"):
                    way = -1 if "spare" in (key, phrase.cue) else 1
                    claims[GOODS.index(str(good))] = way, after
        return claims

    @cached_property
    def fib(self) -> int | None:
        """A good that they offered to move the opposite way to what they had said."""
        for good, (way, after) in self.claims.items() if self._wary else ():
            for index, offer in self.offers:
                if index >= after and offer.change(self.other)[good] * way < 0:
                    return good
        return None

    @cached_property
    def weights(self) -> list[int]:
        """One for each of VALUES."""
        view, weights = self.view, list(_prior(self.view.values))

        def favour(fits: Sequence[bool], times: int) -> None:
            weights[:] = [
                each * times if fit else each for each, fit in zip(weights, fits, strict=True)
            ]

        for turn in view.history:
            if turn.offer and turn.seat == self.other:
                favour(_gains_at_least(turn.offer.change(view.seat), 1), _MEANT)
        for turn, reply in pairwise(view.history):
            mine = turn.seat == view.seat and turn.action == "offer"
            if turn.offer and mine and reply.action != "accept":
                for enough in (1, _TEMPTING):
                    favour(
                        [not fit for fit in _gains_at_least(turn.offer.change(view.seat), enough)],
                        2,
                    )
        for good, (way, _) in self.claims.items() if self.fib is None else ():
            end = max if way > 0 else min
            favour([values[good] == end(values) for values in VALUES], self._faith)
        return weights

    @cached_property
    def _total(self) -> int:
        return sum(self.weights)

    def chance(self, change: Goods, gain: int) -> int:
        """The percent chance that the other gains that much when this trader's stock changes so."""
        return 100 * sum(compress(self.weights, _gains_at_least(change, gain))) // self._total

    def their_gain(self, change: Goods) -> int:
        """What the other is expected to gain by it, in hundredths."""
        return 100 * sum(map(mul, self.weights, _gains(change))) // self._total


@cache
def _prior(mine: Goods) -> tuple[int, ...]:
    """Nobody comes to market unless their tastes differ from mine."""
    gaps = (contrast(mine, theirs) for theirs in VALUES)
    return tuple(8 * gap if gap >= LEAST_CONTRAST else 1 for gap in gaps)


@lru_cache(maxsize=4096)
def _gains(change: Goods) -> tuple[int, ...]:
    return tuple(-worth(change, values) for values in VALUES)


@lru_cache(maxsize=8192)
def _gains_at_least(change: Goods, least: int) -> tuple[bool, ...]:
    return tuple(gain >= least for gain in _gains(change))
