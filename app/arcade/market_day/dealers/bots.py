"""Three traders: a cool liar, a blusterer and an honest man. They differ in the share they want."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import ClassVar

from app.arcade.contract import Bot, Line, Move, Phrase
from app.arcade.market_day.dealers.reading import Reading
from app.arcade.market_day.rules import TURNS_EACH, MarketView, offer_move
from app.arcade.market_day.stalls import GOODS, Goods, worth
from app.core.rng import Stream

_COURTESIES = {"greet": "hello", "praise": "pleased", "deal": "deal"}  # each with its answer
_APPEALS = ("want", "spare", "swap", "ask", "ask-spare", "haggle", "final", *_COURTESIES)
_HAGGLED, _INSULTED = 25, 20  # what each does to the share
_EAGERNESS = 15  # until the first trade, it takes longer chances
_LARGEST_OFFER = 5  # goods, counting both sides


class Dealer(Bot[MarketView]):
    prompts_replies = True
    share: ClassVar[int]  # the gain that it wants at first, as a percent of the other's
    kindness: ClassVar[int]  # the gain that it hopes its offers leave the other
    faith: ClassVar[int]  # how far it believes what it is told
    concessions: ClassVar[int]  # how often haggling works
    asking: ClassVar[int] = 200  # what its own offers ask, as a percent of what it would settle for
    care: ClassVar[int] = 50  # the least chance that an offer suits the other, or it is not made
    wary: ClassVar[bool] = True
    touchy: ClassVar[bool] = False
    lies: ClassVar[bool] = False

    def move(self, view: MarketView, talk: Sequence[Line], rolls: Stream) -> Move:
        reading = self._read(view, talk)
        theirs = _open_change(view)
        if theirs and self._accepts(reading, theirs):
            return {"action": "accept"}
        if view.turns_left[reading.other] and (change := self._best_offer(reading)):
            return offer_move(change)
        return {"action": "pass"}

    def _read(self, view: MarketView, talk: Sequence[Line]) -> Reading:
        return Reading(view, talk, self.faith, wary=self.wary)

    def share_now(self, reading: Reading) -> int:
        """It falls by half over the day."""
        left = reading.view.turns_left[reading.view.seat]
        share = self.share * (TURNS_EACH + left) // (2 * TURNS_EACH)
        share -= _HAGGLED * min(self.concessions, len(reading.times("haggle")))
        slights = (reading.offers_since_final or 0) > 1
        hurt = min(2, reading.insults + (reading.fib is not None)) if self.touchy else 0
        return max(_HAGGLED, share + _INSULTED * (slights + hurt))

    def _accepts(self, reading: Reading, change: Goods) -> bool:
        view, share = reading.view, self.share_now(reading)
        if reading.offers_since_final == 1 and reading.offers[-1][1] == view.offer:
            share //= 2
        gain = view.gain(change)
        return gain > 0 and gain * 100 * 100 >= share * reading.their_gain(change)

    def _best_offer(self, reading: Reading) -> Goods | None:
        """The untried trade that pays it best, for the chance that the other will want it."""
        view, share = reading.view, self.share_now(reading)
        tried = _tried(view)
        theirs = _open_change(view)
        haggled = min(self.concessions, len(reading.times("haggle")))
        kindness = self.kindness + 2 * haggled + (TURNS_EACH - view.turns_left[view.seat]) // 3
        trades = _trades(view.stocks[view.seat], view.stocks[reading.other], view.values)
        chances = {change: reading.chance(change, 1) for change, _ in trades if change not in tried}
        care, hopes = self.care, []
        shares = [share * self.asking // 100, share]
        if all(turn.action != "accept" for turn in view.history):  # it did not come for nothing
            shares.append(0)
            care = min(care, max(chances.values(), default=0)) - _EAGERNESS
        for change, gain in trades:
            if change in tried or (suits := chances[change]) < care:
                continue
            hope = (gain + 2) * suits * (10 + reading.chance(change, kindness))
            if theirs and sum(abs(a - b) for a, b in zip(change, theirs, strict=True)) <= 2:
                hope *= 2  # a counter-offer should look like the offer
            hopes.append((hope, gain, change))
        hopes.sort(reverse=True)
        for asked in shares:
            for _, gain, change in hopes:
                if gain * 100 * 100 >= asked * reading.their_gain(change):
                    return change
        return None

    def speak(self, view: MarketView, talk: Sequence[Line], rolls: Stream) -> Phrase | None:
        if view.over:
            return None
        now = len(view.history)
        mine = [line for line in talk if line.seat == view.seat]
        answered = {line.phrase.values.get("re") for line in mine if line.phrase}
        for number, line in enumerate(talk):
            heard = line.phrase if line.seat != view.seat and number not in answered else None
            if heard and heard.cue in _APPEALS and line.after >= now - 1:
                answer = self._answer(self._read(view, talk[: number + 1]), heard)
                if answer:
                    return Phrase(answer.cue, answer.values | {"re": number})
        if any(line.after == now and _unasked(line) for line in mine):
            return None
        said = [line.phrase for line in mine]
        remarks = self._remarks(self._read(view, talk), rolls)
        return next(
            (each for each, again in remarks if each not in (said[-1:] if again else said)), None
        )

    def _answer(self, reading: Reading, heard: Phrase) -> Phrase | None:
        view, cue = reading.view, heard.cue
        if cue in ("ask", "ask-spare"):
            most = (cue == "ask") != self.lies
            good = GOODS[view.values.index((max if most else min)(view.values))]
            return self._say("tell" if cue == "ask" else "cheap", good=good)
        if cue == "haggle":
            return self._say("yield" if len(reading.times(cue)) <= self.concessions else "firm")
        if cue == "final":
            return self._say("caught" if reading.offers_since_final else "heed")
        if cue in _COURTESIES:
            return self._say(_COURTESIES[cue])
        goods = {key: str(good) for key, good in heard.values.items() if good in GOODS}
        if cue == "swap" and goods.keys() == {"good", "spare"}:
            gives, gets = (view.values[GOODS.index(goods[key])] for key in ("good", "spare"))
            return self._say("keen" if gets >= gives else "cool", **goods)
        return self._say(cue, **goods) if cue != "swap" and "good" in goods else None

    def _remarks(self, reading: Reading, rolls: Stream) -> Iterator[tuple[Phrase, bool]]:
        """What it might say unasked, and whether that bears repeating later."""
        view = reading.view
        if not view.history:
            yield self._say("hello"), False
            return
        turn = view.history[-1]
        if turn.action == "accept":
            yield self._say("sold"), True
        elif turn.seat == view.seat and turn.action == "pass":
            yield self._say("done"), False
        elif turn.seat == view.seat and rolls.chance(50):
            yield self.patter(view), False
        elif turn.seat != view.seat and turn.action == "offer":
            yield from self._verdicts(reading)

    def _verdicts(self, reading: Reading) -> Iterator[tuple[Phrase, bool]]:
        """Why it will not take their offer, which tells them how far off it is."""
        view, change = reading.view, _open_change(reading.view)
        if (reading.offers_since_final or 0) > 1:
            yield self._say("caught"), False
        if reading.fib is not None:
            yield self._say("fib", good=GOODS[reading.fib]), False
        if change is None or self._accepts(reading, change):
            return
        gain = view.gain(change)
        lacks = self.share_now(reading) * reading.their_gain(change) // (100 * 100) - gain
        yield self._say("insulted" if gain < 0 else "close" if lacks < 3 else "lopsided"), True

    def patter(self, view: MarketView) -> Phrase:
        """What it says over its own offer."""
        good = GOODS[view.values.index((max if self.lies else min)(view.values))]
        return self._say("hint", good=good)

    def _say(self, kind: str, **values: str) -> Phrase:
        return Phrase(f"{self.name.lower()}-{kind}", dict(values))


class Odile(Dealer):
    name = "Odile"
    about = "Patient and sharp. She praises what she wants rid of, and uses what you let slip."
    share, kindness, faith, concessions, lies = 100, 1, 6, 1, True


class Rook(Dealer):
    name = "Rook"
    about = "All bluster. His final offers never are, but an insulting one puts his prices up."
    share, kindness, faith, concessions, touchy = 120, 1, 4, 3, True

    def patter(self, view: MarketView) -> Phrase:
        return self._say("hint")


class Bram(Dealer):
    name = "Bram"
    about = "Tells the truth, believes what he is told, and likes a deal that suits you both."
    share, kindness, faith, concessions, wary = 70, 2, 20, 1, False
    asking, care = 150, 80


def _open_change(view: MarketView) -> Goods | None:
    """What the other's open offer would do to this seat's stock."""
    return view.offer.change(view.seat) if view.offer and view.offer.seat != view.seat else None


def _tried(view: MarketView) -> set[Goods]:
    """This seat's offers since the last trade."""
    tried: set[Goods] = set()
    for turn in view.history:
        if turn.action == "accept":
            tried.clear()
        elif turn.offer and turn.seat == view.seat:
            tried.add(turn.offer.change(view.seat))
    return tried


def _unasked(line: Line) -> bool:
    return bool(line.phrase and "re" not in line.phrase.values)


@lru_cache(maxsize=256)
def _trades(mine: Goods, theirs: Goods, values: Goods) -> tuple[tuple[Goods, int], ...]:
    """Every gainful trade, small enough to read at a glance, in which both sides give."""
    counts = (range(-own, other + 1) for own, other in zip(mine, theirs, strict=True))
    return tuple(
        (change, gain)
        for change in product(*counts)
        if (gain := worth(change, values)) > 0
        and min(change) < 0
        and sum(map(abs, change)) <= _LARGEST_OFFER
    )
