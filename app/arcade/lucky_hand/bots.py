"""Three characters. They share a way of counting odds, and differ in nerve and in trust."""

from collections.abc import Sequence
from typing import ClassVar

from app.arcade.contract import Bot, Line, Move, Phrase
from app.arcade.lucky_hand.odds import SURE, best_reroll, chance
from app.arcade.lucky_hand.talk import QUICK, caught, claim, cues, showed
from app.arcade.lucky_hand.view import View
from app.core.rng import Stream

_PUSHES = ("bet", "raise")
_MOST_LINES_A_HAND = 3


class Gambler(Bot[View]):
    """Chances are in thousandths. A rival's heat is how strong their hand seems."""

    bets_at: ClassVar[int]
    raises_at: ClassVar[int]
    margin: ClassVar[int]  # wanted above the pot odds before calling
    bluffs: ClassVar[int]  # percent
    trust: ClassVar[int]  # the heat that a boast adds and a moan takes away
    when_dared: ClassVar[int]  # how far a dare moves `bets_at`
    truce_below: ClassVar[int]  # it agrees to check with less of a chance than this
    chatter: ClassVar[int]  # percent

    def move(self, view: View, talk: Sequence[Line], rolls: Stream) -> Move:
        if view.phase == "reroll":
            die = self._die(view, rolls)
            return {"action": "reroll", "die": die} if die else {"action": "keep"}
        odds = self._odds(view, talk)
        heard = {cue for seat in _rivals(view) for cue in cues(talk, seat, view.began)}
        bluffing = rolls.chance(self._bluff_rate(view, heard))
        if "check" in view.legal:
            wanted = self.bets_at + self.when_dared * ("dare" in heard)
            betting = (odds >= wanted or bluffing) and not self._promised(view, talk)
            return {"action": "bet" if betting else "check"}
        if "raise" in view.legal and (odds >= self.raises_at or (bluffing and rolls.chance(40))):
            return {"action": "raise"}
        price = view.legal["call"]
        winnable = sum(min(paid, view.paid[view.seat] + price) for paid in view.paid) + price
        return {"action": "call" if odds >= SURE * price // winnable + self.margin else "fold"}

    def speak(self, view: View, talk: Sequence[Line], rolls: Stream) -> Phrase | None:
        said = cues(talk, view.seat, view.began)
        if len(said) >= _MOST_LINES_A_HAND:
            return None
        if (reply := self._reply(view, talk)) and reply.cue not in said:
            return reply
        if said or not rolls.chance(self.chatter):
            return None
        remark = self._remark(view)
        return remark if remark and remark.cue not in cues(talk, view.seat, 0) else None

    def _die(self, view: View, rolls: Stream) -> int | None:
        return best_reroll(view.dice)

    def _bluff_rate(self, view: View, heard: set[str]) -> int:
        return 0 if heard & {"dare", "strong"} or len(_rivals(view)) > 1 else self.bluffs

    def _odds(self, view: View, talk: Sequence[Line]) -> int:
        heats = tuple(self._heat(view, talk, seat) for seat in _rivals(view))
        drawn = any(act.seat == view.seat and act.phase == "reroll" for act in view.acts)
        return chance(view.dice, heats, may_reroll=not drawn)

    def _heat(self, view: View, talk: Sequence[Line], seat: int) -> int:
        heat, bluffer = 0, _has_bluffed(view, seat)
        for act in view.acts:
            if act.seat != seat:
                continue
            if act.action in _PUSHES:
                heat += 1 + (act.action == "raise") + (act.phase == "second") - bluffer
            elif act.action == "keep":
                heat += 2 - bluffer
            elif act.action == "check" and act.phase == "second":
                heat -= 1
        claimed = claim(cues(talk, seat, view.began))
        if claimed and not self._disbelieves(view, talk, seat, claimed):
            heat += claimed * self.trust
        return heat

    def _disbelieves(self, view: View, talk: Sequence[Line], seat: int, claimed: int) -> int | None:
        return caught(view, talk, seat, claimed)

    def _promised(self, view: View, talk: Sequence[Line]) -> bool:
        """A truce holds for the hand, until somebody bets."""
        cue = self._line("truce").cue
        for line in talk:
            mine = line.seat == view.seat and line.after >= view.began
            if mine and line.phrase and line.phrase.cue == cue:
                return all(
                    act.action not in _PUSHES for act in view.acts[line.after - view.began :]
                )
        return False

    def _reply(self, view: View, talk: Sequence[Line]) -> Phrase | None:
        """To a quick phrase said since the last move."""
        for line in reversed(talk):
            if line.after < view.began + len(view.acts) or line.seat == view.seat:
                break
            if line.phrase and line.phrase.cue in QUICK:
                return self._answer(view, talk, line.seat, line.phrase.cue)
        return None

    def _answer(self, view: View, talk: Sequence[Line], seat: int, cue: str) -> Phrase | None:
        if cue == "praise":
            earned = view.results and view.results[-1].net[view.seat] > 0
            return self._line(cue) if earned else None
        if view.phase == "over" or view.seat not in view.still_in:
            return None
        if cue == "truce":
            agrees = self._promised(view, talk) or self._odds(view, talk) < self.truce_below
            return self._line("truce" if agrees else "no_truce")
        if cue != "dare" and (hand := self._disbelieves(view, talk, seat, claim([cue]))):
            return Phrase("liar", {"hand": hand})
        return self._line(cue)

    def _remark(self, view: View) -> Phrase | None:
        if view.acts:
            last = view.acts[-1]
            if last.action in _PUSHES and last.seat == view.seat:
                return self._line("bet")
            if view.legal.get("call", 0) > 1:
                return self._line("pressed", cost=view.legal["call"], pot=view.pot)
        elif view.results and abs(net := view.results[-1].net[view.seat]) >= 5:
            return self._line("won", chips=net) if net > 0 else self._line("lost")
        return None

    def _line(self, cue: str, **values: int | str) -> Phrase:
        return Phrase(f"{self.name.lower()}_{cue}", values)


class Tally(Gambler):
    name, about = "Tally", "Counts the odds, and remembers who has lied."
    bets_at, raises_at, margin, bluffs = 400, 600, -60, 5
    trust, when_dared, truce_below, chatter = 1, -80, 400, 20


class Buck(Gambler):
    name, about = "Buck", "Bluffs, boasts and hates to be pushed around."
    bets_at, raises_at, margin, bluffs = 450, 620, -60, 30
    trust, when_dared, truce_below, chatter = 0, -150, 0, 35

    def _die(self, view: View, rolls: Stream) -> int | None:
        """Now and then he keeps poor dice, to pass them off as a straight."""
        return None if rolls.chance(12) else best_reroll(view.dice)

    def _bluff_rate(self, view: View, heard: set[str]) -> int:
        return self.bluffs + 45 * bool(heard & {"weak", "dare", "truce"})

    def _heat(self, view: View, talk: Sequence[Line], seat: int) -> int:
        """Any talk of dice sounds like weakness to him."""
        return super()._heat(view, talk, seat) - 2 * abs(claim(cues(talk, seat, view.began)))

    def _disbelieves(self, view: View, talk: Sequence[Line], seat: int, claimed: int) -> int | None:
        return None


class Mabel(Gambler):
    name, about = "Mabel", "Careful and chatty. She believes you until she catches you out."
    bets_at, raises_at, margin, bluffs = 660, 860, 90, 0
    trust, when_dared, truce_below, chatter = 3, 120, SURE + 1, 45


def _rivals(view: View) -> list[int]:
    return [seat for seat in view.still_in if seat != view.seat]


def _has_bluffed(view: View, seat: int) -> bool:
    """Whether they have been seen to bet the second round on poor dice."""
    return any(
        act.seat == seat and act.phase == "second" and act.action in _PUSHES
        for result in view.results
        if showed(result, seat) < 0
        for act in result.acts
    )
