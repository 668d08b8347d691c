"""Three neighbours: a schemer, a keeper of the peace and a keeper of scores."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from app.arcade.contract import Bot, Line, Move, Phrase
from app.arcade.shared_well.rules import BUCKET, SEATS, SHORTEST, WellView
from app.arcade.shared_well.trio.talk import Gossip, amount_of, cue_of, say
from app.core.rng import Stream

_REMARKS_A_ROUND = 2
_ROUNDS_BEFORE_A_REPEAT = 4
_LOW = 70


class Neighbour(Bot[WellView]):
    @abstractmethod
    def draw(self, gossip: Gossip) -> int: ...

    @abstractmethod
    def answer(self, gossip: Gossip, line: Line) -> Phrase | None: ...

    @abstractmethod
    def remarks(self, gossip: Gossip, rolls: Stream) -> Iterator[Phrase]:
        """What it might say unasked as a round opens, the most pressing first."""

    def move(self, view: WellView, talk: Sequence[Line], rolls: Stream) -> Move:
        return {"amount": self.draw(Gossip(view, talk))}

    def speak(self, view: WellView, talk: Sequence[Line], rolls: Stream) -> Phrase | None:
        if not view.amounts:
            return None
        gossip = Gossip(view, talk)
        if line := gossip.unanswered():
            answer = self.answer(gossip, line)
            return None if any(each.phrase == answer for each in gossip.lately) else answer
        if len(view.waiting) < SEATS or len(gossip.lately) >= _REMARKS_A_ROUND:
            return None
        if any(each.seat == view.seat for each in gossip.lately):
            return None
        since = (gossip.now - _ROUNDS_BEFORE_A_REPEAT) * SEATS
        stale = {cue_of(each) for each in talk if each.after >= since}
        return next((each for each in self.remarks(gossip, rolls) if each.cue not in stale), None)


class Vesper(Neighbour):
    name = "Vesper"
    about = "Promises sweetly, skims a little, and robs the well as the end draws near."

    def draw(self, gossip: Gossip) -> int:
        view = gossip.view
        if self._cowed(gossip):
            return min(view.steady, gossip.own_pledge)
        if self._late(view):
            return BUCKET
        return gossip.unforgiven() or min(view.steady, gossip.pact()) + 1

    def answer(self, gossip: Gossip, line: Line) -> Phrase | None:
        cue = cue_of(line)
        if cue in ("threaten", "scold") and self._cowed(gossip):
            return say("back-down", amount=gossip.view.steady)
        if not gossip.trusts(line.seat):
            return say("smirk") if cue in ("propose", "promise") else None
        if cue == "propose":
            return say("flatter", amount=amount_of(line))
        return say("shrug") if cue == "threaten" else None

    def remarks(self, gossip: Gossip, rolls: Stream) -> Iterator[Phrase]:
        view = gossip.view
        if self._late(view) and view.history[-1].asked[view.seat] == BUCKET:
            yield say("unmask")
            return
        if (broken := gossip.broke(view.seat)) and rolls.chance(60):
            yield say("excuse", amount=broken["amount"])
        if self._late(view) or rolls.chance(35):
            yield say("purr", amount=view.steady)

    def _late(self, view: WellView) -> bool:
        return view.round >= SHORTEST - 1

    def _cowed(self, gossip: Gossip) -> bool:
        """Only clean hands can shame her, and nothing can once any round may be the last."""
        view = gossip.view
        mine = view.history[-1].asked[view.seat] if view.history else None
        return view.round < SHORTEST and any(
            gossip.trusts(line.seat)
            and line.seat not in gossip.grabbers
            and (cue_of(line) == "threaten" or amount_of(line) == mine)
            for line in gossip.heard("threaten", "scold")
        )


class Maud(Neighbour):
    name = "Maud"
    about = "Keeps every promise, and goes thirsty to save the well. She remembers a lie."

    def draw(self, gossip: Gossip) -> int:
        view = gossip.view
        touched = any(gossip.made_up(line.seat) for line in gossip.heard("promise", "apologise"))
        spared = view.level < _LOW or (touched and view.level < view.capacity)
        return max(0, min(view.steady - spared, gossip.pact(), gossip.own_pledge))

    def answer(self, gossip: Gossip, line: Line) -> Phrase | None:
        cue, amount = cue_of(line), self.draw(gossip)
        if cue in ("threaten", "scold"):
            return say("vow", amount=amount)
        if not gossip.trusts(line.seat):
            return say("doubt")
        return say(
            "bless" if cue != "propose" and amount < gossip.view.steady else "agree", amount=amount
        )

    def remarks(self, gossip: Gossip, rolls: Stream) -> Iterator[Phrase]:
        view = gossip.view
        for seat in _sworn(gossip):
            broken = gossip.broke(seat)
            yield say("hurt", **broken) if broken else say("thank")
        if view.level < _LOW:
            yield say("fret", level=view.level, amount=self.draw(gossip))
        if gossip.grabbers and rolls.chance(60):
            yield say("sigh", amount=max(gossip.grabbers.values()))
        if rolls.chance(20 if view.history else 70):
            yield say("vow", amount=self.draw(gossip))


class Flint(Neighbour):
    name = "Flint"
    about = "Fair to the fair. Grab, and he grabs as much, unless you make it up to him."

    def draw(self, gossip: Gossip) -> int:
        fair = min(gossip.view.steady, gossip.pact())
        return min(gossip.unforgiven() or fair, gossip.own_pledge)

    def answer(self, gossip: Gossip, line: Line) -> Phrase | None:
        if cue_of(line) in ("threaten", "scold"):
            return say("growl")
        if gossip.unforgiven() or not gossip.trusts(line.seat):
            return say("refuse")
        return say("pardon" if line.seat in gossip.grabbers else "deal", amount=self.draw(gossip))

    def remarks(self, gossip: Gossip, rolls: Stream) -> Iterator[Phrase]:
        for seat in _sworn(gossip):
            if broken := gossip.broke(seat):
                yield say("liar", **broken)
        if grab := gossip.unforgiven():
            yield say("retaliate", amount=grab)
        if not gossip.now and rolls.chance(70):
            yield say("warn")


def _sworn(gossip: Gossip) -> list[int]:
    """The seats that gave the whole table their word last round."""
    return [
        line.seat
        for line in gossip.talk
        if line.after // SEATS == gossip.now - 1 and cue_of(line) in ("propose", "promise")
    ]
