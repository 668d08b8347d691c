"""What every neighbour does: hit back at greed, answer what is said, and say what it will do."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from app.arcade.contract import Bot, Line, Move, Phrase
from app.arcade.shared_well.rules import BUCKET, SEATS, SPRING, WellView
from app.arcade.shared_well.village.lines import PHRASES
from app.arcade.shared_well.village.minutes import Minutes, Said
from app.arcade.shared_well.village.standing import DROUGHT, Standing, Temper, standing
from app.core.rng import Stream

_APPEALS = (
    *("propose", "promise", "ask", "allow", "praise"),
    *("scold", "threaten", "apologise", "greet"),
)
_DEEPEST_CUT = 3
_NEED_CHANCE = 5
_IDLE_REMARKS_A_ROUND = 2


class Mind:
    """One neighbour's reading of the draws and the talk so far."""

    def __init__(self, view: WellView, talk: Sequence[Line], temper: Temper) -> None:
        self.view, self.seat, self._temper = view, view.seat, temper
        self.minutes = Minutes(talk, len(view.history))

    @cached_property
    def standings(self) -> dict[int, Standing]:
        others = (seat for seat in range(SEATS) if seat != self.seat)
        return {seat: standing(self.view, self.minutes, self._temper, seat) for seat in others}

    @cached_property
    def culprit(self) -> int | None:
        """Whoever it is angriest with, if anyone has outrun its patience."""
        seat = max(self.standings, key=lambda each: self.standings[each].grudge)
        return seat if self.standings[seat].grudge > self._temper.patience else None

    @property
    def curbed(self) -> bool:
        return self.minutes.curbed(self.seat)

    @property
    def drought(self) -> bool:
        return self.view.level <= DROUGHT

    def trusts(self, seat: int) -> bool:
        lied_in = self.standings[seat].lied_in
        return lied_in is None or self.minutes.now - lied_in > self._temper.remembers_a_lie

    def heeds(self, seat: int) -> bool:
        return self.trusts(seat) and self.standings[seat].grudge <= self._temper.patience

    def last_draw(self, seat: int) -> int:
        return self.view.history[-1].asked[seat] if self.view.history else self.view.steady


class Neighbour(Bot[WellView]):
    prompts_replies = True
    temper: ClassVar[Temper]
    makes_room: ClassVar[int] = 0  # how much less it takes when it lets another take more
    curbed_by: ClassVar[dict[str, int]] = {}  # an appeal → for how many rounds it behaves
    riled_by: ClassVar[tuple[str, ...]] = ()

    def habit(self, mind: Mind, rolls: Stream) -> int:
        """Its draw when it is calm and nobody has talked it into anything."""
        return mind.view.steady

    def reprisal(self, mind: Mind, culprit: int) -> int:
        return max(mind.last_draw(culprit), mind.view.steady + 1)

    def best_behaviour(self, mind: Mind) -> int:
        return mind.view.steady

    def joins_pacts(self, mind: Mind) -> bool:
        return True

    def asides(self, mind: Mind, rolls: Stream) -> Iterator[Phrase]:
        """What it might add as a round opens."""
        minutes, view = mind.minutes, mind.view
        spare = view.history and not mind.drought and mind.culprit is None
        free = not any(said.kind in ("need", *_APPEALS) for said in minutes.lately)
        if spare and free and self._has("need") and rolls.chance(_NEED_CHANCE):
            yield self.say("need", amount=view.steady + rolls.between(2, 3))

    def move(self, view: WellView, talk: Sequence[Line], rolls: Stream) -> Move:
        return {"amount": max(0, min(BUCKET, self.draw(Mind(view, talk, self.temper), rolls)))}

    def draw(self, mind: Mind, rolls: Stream) -> int:
        minutes = mind.minutes
        amount = self.best_behaviour(mind) if mind.curbed else self.habit(mind, rolls)
        if mind.culprit is not None:
            amount = self.reprisal(mind, mind.culprit)
        elif need := minutes.latest(mind.seat, "need"):
            amount = need.amount
        elif minutes.latest(mind.seat, "grant", "limit"):
            amount -= self.makes_room
        pledge = minutes.pledge(mind.seat, minutes.now)
        return amount if pledge is None else min(amount, pledge)

    def speak(self, view: WellView, talk: Sequence[Line], rolls: Stream) -> Phrase | None:
        fresh = talk and talk[-1].after >= (len(view.history) + 1) * SEATS - len(view.waiting)
        if not view.amounts or not (fresh or len(view.waiting) >= SEATS - 1):
            return None
        mind = Mind(view, talk, self.temper)
        return next(self._answers(mind), None) or next(self._remarks(mind, rolls), None)

    def say(self, kind: str, **values: int) -> Phrase:
        return Phrase(f"{self.name.lower()}-{kind}" if self._has(kind) else kind, dict(values))

    def _has(self, kind: str) -> bool:
        return f"{self.name.lower()}-{kind}" in PHRASES

    def _answers(self, mind: Mind) -> Iterator[Phrase]:
        """One for each appeal of this round that it has yet to answer."""
        lately = mind.minutes.lately
        for said in lately:
            if said.kind not in _APPEALS or said.seat == mind.seat:
                continue
            answered = [each.seat for each in lately if each.values.get("re") == said.number]
            meant = said.values.get("to", self.name) == self.name
            if mind.seat in answered or not meant:
                continue
            answer = self._reply(mind, said)
            if answer is None and not answered:
                answer = self._acknowledgement(mind, said)
            if answer:
                yield Phrase(answer.cue, answer.values | {"re": said.number, "at": said.seat})

    def _reply(self, mind: Mind, said: Said) -> Phrase | None:
        """An answer that matters, which it gives whoever else has spoken."""
        if said.kind == "propose":
            return self._to_proposal(mind, said)
        if said.kind == "ask":
            return self._to_request(mind, said)
        if said.kind == "greet":
            return self.say("hello")
        if said.kind == "allow":
            need = mind.minutes.latest(mind.seat, "need")
            again = any("obliged" in each.values for each in mind.minutes.of(mind.seat, said.round))
            return self.say("pleased", obliged=1) if need and not again else None
        accused = "to" in said.values or said.amount == mind.last_draw(mind.seat)
        if said.kind == "scold" and not accused:
            return None
        if said.kind in self.curbed_by and mind.heeds(said.seat) and self.can_be_curbed(mind):
            rounds = self.curbed_by[said.kind]
            return self.say("curbed", amount=self.best_behaviour(mind), rounds=rounds)
        if said.kind in self.riled_by:
            return self.say("riled")
        return self.say("unmoved") if said.kind == "scold" else None

    def can_be_curbed(self, mind: Mind) -> bool:
        return True

    def _acknowledgement(self, mind: Mind, said: Said) -> Phrase:
        """An answer that is only given so that somebody answers."""
        if said.kind in ("scold", "threaten"):
            return self.say("unmoved")
        if not mind.heeds(said.seat):
            return self.say("refuse")
        return self.say("pleased" if said.kind == "praise" else "noted")

    def _to_proposal(self, mind: Mind, said: Said) -> Phrase:
        steady = mind.view.steady
        willing = mind.drought or (mind.culprit is None and self.joins_pacts(mind))
        if not willing or not mind.trusts(said.seat):
            return self.say("refuse")
        if said.amount > steady:
            return self.say("steep", amount=steady)
        if said.amount < steady - _DEEPEST_CUT:
            return self.say("meagre", amount=steady - _DEEPEST_CUT)
        return self.say("agree", amount=said.amount)

    def _to_request(self, mind: Mind, said: Said) -> Phrase | None:
        view, minutes, theirs = mind.view, mind.minutes, mind.standings[said.seat]
        pledge, plain = minutes.pledge(said.seat, minutes.now), None
        if pledge is not None and said.amount > pledge:
            plain = self.say("bound", amount=pledge)
        elif said.amount <= view.steady:
            plain = self.say("share", amount=view.steady)
        elif mind.drought:
            plain = self.say("low", level=view.level)
        if plain:  # anyone would say the same, so only one does
            told = any(each.values.get("re") == said.number for each in minutes.lately)
            return None if told else plain
        extra = self.favour(mind, said.seat) // self.temper.price
        if theirs.grudge or not mind.trusts(said.seat) or not extra:
            return self.say("deny")
        if said.amount <= view.steady + extra:
            return self.say("grant", amount=said.amount)
        return self.say("limit", amount=view.steady + extra)

    def favour(self, mind: Mind, seat: int) -> int:
        return mind.standings[seat].favour

    def _remarks(self, mind: Mind, rolls: Stream) -> Iterator[Phrase]:
        """What it says unasked. It never hits back, or stops, without saying so."""
        minutes, view = mind.minutes, mind.view
        quiet = not minutes.of(mind.seat, minutes.now)
        if quiet and not view.history:
            yield self.say("hello")
        if quiet and not any(said.kind == "liar" for said in minutes.lately):
            for seat, theirs in mind.standings.items():
                if theirs.lied_in == minutes.now - 1:
                    promised = minutes.pledge(seat, minutes.now - 1) or 0
                    yield self.say("liar", promised=promised, amount=mind.last_draw(seat), at=seat)
        if mind.culprit != (before := minutes.cross_with(mind.seat)):
            if mind.culprit is None:
                yield self.say("calm")
            else:
                amount = min(BUCKET, self.reprisal(mind, mind.culprit))
                kind = "reprisal" if before is None else "turned-reprisal"
                yield self.say(kind, amount=amount, at=mind.culprit)
        if not quiet or len(view.waiting) < SEATS:
            return
        if mind.drought and not any(said.kind == "drought" for said in minutes.lines):
            yield self.say("drought", level=view.level)
        if view.level == SPRING and not any(said.kind == "dry" for said in minutes.lines):
            yield self.say("dry")
        yield from self.asides(mind, rolls)
        warned = minutes.last(mind.seat, "warn")
        rested = not warned or minutes.now - warned.round > 2
        if rested and mind.culprit is None and len(minutes.lately) < _IDLE_REMARKS_A_ROUND:
            for seat, theirs in mind.standings.items():
                if theirs.excess:
                    yield self.say("warn", amount=mind.last_draw(seat), at=seat)
