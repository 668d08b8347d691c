"""Three traders: a cool liar, a blusterer and an honest man."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product
from typing import ClassVar

from app.arcade.contract import Bot, Line, Move, Phrase
from app.arcade.market_day.rules import MarketView, offer_move
from app.arcade.market_day.stalls import GOODS, Goods, worth
from app.arcade.market_day.trio.talk import APPEALS, Hearsay
from app.core.rng import Stream

_MOVES_BETWEEN_REMARKS = 3


class Trader(Bot[MarketView]):
    greed: ClassVar[int]  # the gain that it holds out for at first
    kindness: ClassVar[int]  # the gain that it means its offers to leave the other
    faith: ClassVar[int]  # how far it believes what it is told
    concessions: ClassVar[int]  # how often haggling works
    temper: ClassVar[int] = 0  # what each insulting offer adds to its price
    lies: ClassVar[bool] = False

    def move(self, view: MarketView, talk: Sequence[Line], rolls: Stream) -> Move:
        return self._choose(Hearsay(view, talk))

    def _choose(self, hearsay: Hearsay) -> Move:
        view = hearsay.view
        if self._open_gain(view) >= self.price(hearsay):
            return {"action": "accept"}
        change = self._next_offer(hearsay) if view.turns_left[hearsay.other] else None
        if change and view.gain(change) > self._open_gain(view):
            return offer_move(change)
        return {"action": "accept" if self._open_gain(view) > 0 else "pass"}

    def price(self, hearsay: Hearsay) -> int:
        """The least gain that it accepts outright. It softens as the market runs out."""
        view = hearsay.view
        if hearsay.offers_since_final() == 1 and hearsay.offers[-1][1] == view.offer:
            return max(1, self.greed // 3)
        price = self.greed * (view.turns_left[view.seat] + 1) // 9 - 2 * len(self._yields(hearsay))
        bluffed = (hearsay.offers_since_final() or 0) > 1
        return max(1, price) + self.temper * min(2, hearsay.insults()) + bluffed

    def _yields(self, hearsay: Hearsay) -> list[int]:
        return hearsay.times("haggle")[: self.concessions]

    def _open_gain(self, view: MarketView) -> int:
        offer = view.offer
        return view.gain(offer.change(view.seat)) if offer and offer.seat != view.seat else 0

    def _next_offer(self, hearsay: Hearsay) -> Goods | None:
        """Having yielded to haggling, it sweetens its last offer, or failing that a new one."""
        view, best = hearsay.view, self._best_offer(hearsay)
        if not any(after >= len(view.history) - 1 for after in self._yields(hearsay)):
            return best
        before = view.history[-2] if len(view.history) > 1 else None
        stands = before and before.action == "offer" and view.history[-1].action != "accept"
        last = before.offer.change(view.seat) if stands and before and before.offer else None
        return _sweetened(view, last) or _sweetened(view, best) or best

    def _best_offer(self, hearsay: Hearsay) -> Goods | None:
        """The untried swap whose gain, times the chance that it suits the other, is greatest."""
        view, guesses = hearsay.view, hearsay.guesses(self.faith)
        tried = {
            turn.offer.change(view.seat)
            for turn in view.history
            if turn.offer and turn.offer.seat == view.seat
        }
        least = max(1, self.price(hearsay) // 2)
        best, best_hope = None, 0
        for change, gain in _swaps(view.stocks[view.seat], view.stocks[hearsay.other], view.values):
            if gain < least or change in tried:
                continue
            hope = 0
            for values, weight in guesses:
                if (theirs := -worth(change, values)) > 0:
                    hope += gain * weight * min(theirs, self.kindness) ** 2
            if hope > best_hope:
                best, best_hope = change, hope
        return best

    def speak(self, view: MarketView, talk: Sequence[Line], rolls: Stream) -> Phrase | None:
        if view.over:
            return None
        now, last = len(view.history), talk[-1] if talk else None
        mine = [line for line in talk if line.seat == view.seat]
        if last and last.seat != view.seat and last.phrase and last.phrase.cue in APPEALS:
            answer = self._answer(Hearsay(view, talk), last.phrase)
            repeated = any(line.phrase == answer and line.after // 2 == now // 2 for line in mine)
            return None if repeated else answer
        if mine and mine[-1].after == now:
            return None
        rested = not mine or now - mine[-1].after >= _MOVES_BETWEEN_REMARKS
        for phrase, pressing in self._remarks(Hearsay(view, talk), rolls):
            if (rested or pressing) and all(line.phrase != phrase for line in mine):
                return phrase
        return None

    def _answer(self, hearsay: Hearsay, heard: Phrase) -> Phrase | None:
        if heard.cue == "ask":
            return self._tell(hearsay.view)
        if heard.cue == "haggle":
            return self._say(
                "yield" if len(hearsay.times("haggle")) <= self.concessions else "firm"
            )
        if heard.cue == "final":
            return self._say("caught" if hearsay.offers_since_final() else "heed")
        good = heard.values.get("good")
        return self._say(heard.cue, good=str(good)) if good in GOODS else None

    def _remarks(self, hearsay: Hearsay, rolls: Stream) -> Iterator[tuple[Phrase, bool]]:
        """What it might say unasked, and whether that cannot wait."""
        view = hearsay.view
        if not view.history:
            if rolls.chance(70):
                yield self._tell(view), False
            return
        turn = view.history[-1]
        if turn.action == "accept":
            yield self._say("sold"), True
        elif turn.action == "offer" and turn.seat == view.seat:
            if rolls.chance(50):
                yield self.hint(view), False
        elif turn.action == "offer":
            if (hearsay.offers_since_final() or 0) > 1:
                yield self._say("caught"), True
            if self._open_gain(view) < 0:
                yield self._say("insulted"), True
            elif self._choose(hearsay)["action"] == "offer":
                yield self._say("close"), False

    def hint(self, view: MarketView) -> Phrase:
        return self._say("hint", good=_prized(view, most=self.lies))

    def _tell(self, view: MarketView) -> Phrase:
        return self._say("tell", good=_prized(view, most=not self.lies))

    def _say(self, cue: str, **values: str) -> Phrase:
        return Phrase(f"{self.name.lower()}-{cue}", dict(values))


class Odile(Trader):
    name = "Odile"
    about = "Patient and sharp. She praises what she wants rid of, and uses what you let slip."
    greed, kindness, faith, concessions, lies = 9, 2, 3, 1, True


class Rook(Trader):
    name = "Rook"
    about = "All bluster. His final offers never are, but an insulting one puts his prices up."
    greed, kindness, faith, concessions, temper = 7, 3, 2, 2, 2

    def hint(self, view: MarketView) -> Phrase:
        return self._say("hint")


class Bram(Trader):
    name = "Bram"
    about = "Tells the truth, believes what he is told, and likes a deal that suits you both."
    greed, kindness, faith, concessions = 4, 6, 8, 2


def _prized(view: MarketView, *, most: bool) -> str:
    return GOODS[view.values.index(max(view.values) if most else min(view.values))]


def _sweetened(view: MarketView, change: Goods | None) -> Goods | None:
    """The same trade with one more good left to the other, if it would still pay."""
    if change is None:
        return None
    sweeter = [
        tuple(count - (index == good) for index, count in enumerate(change))
        for good, stock in enumerate(view.stocks[view.seat])
        if stock + change[good] > 0
    ]
    return max((each for each in sweeter if view.gain(each) > 0), key=view.gain, default=None)


@lru_cache(maxsize=256)
def _swaps(mine: Goods, theirs: Goods, values: Goods) -> tuple[tuple[Goods, int], ...]:
    """Every gainful swap of one good for another, with its gain."""
    swaps = []
    for give, get in permutations(range(len(GOODS)), 2):
        for given, got in product(range(1, mine[give] + 1), range(1, theirs[get] + 1)):
            if (gain := got * values[get] - given * values[give]) > 0:
                change = [0] * len(GOODS)
                change[give], change[get] = -given, got
                swaps.append((tuple(change), gain))
    return tuple(swaps)
